# expect: hot-default-key
def run(spark, sc):
    rdd = sc.textFile("s3://b/x").map(lambda l: l.split(","))
    rdd.map(lambda r: (r[0] or "unknown", r)).groupByKey().saveAsTextFile("s3://o")
