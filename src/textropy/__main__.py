from textropy.cli import main

raise SystemExit(main())
