# expect: copied-random-state
import random
def run(sc):
    rng = random.Random(1)
    return sc.textFile("s3://x").map(lambda l: (l, rng.random())).collect()
