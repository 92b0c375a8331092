import sys

sys.exit("Done.")
