# expect: partition-dependent-result
def run(sc): return sc.textFile("s3://x").map(lambda l: (l[0], float(l))).reduceByKey(lambda a, b: (a + b) / 2).collect()
