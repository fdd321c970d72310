# expect: unstable-key-hash
class K:
    def __init__(self, a): self.a = a
def run(sc): return sc.textFile("s3://x").map(lambda l: (K(l), 1)).reduceByKey(lambda a, b: a + b).collect()
