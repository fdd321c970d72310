# expect: unbounded-state
def run(spark):
    spark.readStream.table("t").dropDuplicates(["id"]).writeStream.toTable("o")
