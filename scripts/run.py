"""Set Sumdeck up and serve it. Takes the options of `sumdeck serve`."""

import sys

import environment

if __name__ == "__main__":
    environment.prepare(for_tests=False)
    environment.become("-m", "sumdeck", "serve", *sys.argv[1:])
