# expect: ineffective-cache
def run(spark):
    df = spark.table("t").groupBy("a").count().cache()
    df.unpersist()
    df.write.saveAsTable("a"); df.write.saveAsTable("b")
