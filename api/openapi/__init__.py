"""What the API says about itself: the rulesets, the OpenAPI document and its viewer."""
