# expect: nondeterministic-key
import random
def run(sc):
    return sc.textFile("s3://x").map(lambda l: (random.randint(0, 9999), l)).groupByKey().mapValues(list).collect()
