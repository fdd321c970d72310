# expect: copied-random-state
from random import random
def run(sc):
    return sc.textFile("s3://x").map(lambda l: (l, random())).collect()
