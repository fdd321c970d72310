# expect: late-bound-closure
def run(sc):
    rdd = sc.textFile("s3://x")
    for w in ["a", "b"]:
        rdd = rdd.filter(lambda l: w not in l)
    return rdd.count()
