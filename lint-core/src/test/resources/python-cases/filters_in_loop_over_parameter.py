# expect: late-bound-closure
def run(sc, words):
    rdd = sc.textFile("s3://x")
    for w in words:
        rdd = rdd.filter(lambda l: w not in l)
    return rdd.count()
