"""What every mechanic is made of: state, events, commands, dice and the points where mechanics meet."""
