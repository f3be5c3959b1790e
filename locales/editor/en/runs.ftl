runs-title = Runs
