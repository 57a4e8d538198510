from api.cli import main

main(prog_name="campaign-ledger")
