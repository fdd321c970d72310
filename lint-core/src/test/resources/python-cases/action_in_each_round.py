# expect: clean
def run(sc, words):
    rdd = sc.textFile("s3://x").cache()
    out = {}
    for w in words:
        out[w] = rdd.filter(lambda l: w not in l).count()
    return out
