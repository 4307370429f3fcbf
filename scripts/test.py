"""Set Sumdeck up and run every test. Takes the options of pytest."""

import os
import sys

import environment

if __name__ == "__main__":
    environment.prepare(for_tests=True)
    os.chdir(environment.ROOT)
    environment.become("-m", "pytest", *sys.argv[1:])
