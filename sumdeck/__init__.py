"""The Sumdeck web app. Its public surface is the command line and the routes, not these modules."""
