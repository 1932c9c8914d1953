from prisonkit.cli.main import main

main()
