from stolek.cli import main

main()
