# expect: accumulator-in-transformation
def run(spark):
    bad = spark.sparkContext.accumulator(0)
    def p(l):
        nonlocal bad
        bad += 1
        return l
    r = spark.sparkContext.textFile("s3://x").map(p)
    r.count(); r.saveAsTextFile("s3://o")
    if bad.value > 5: raise ValueError()
