# expect: input-overwritten
def run(spark, path):
    df = spark.read.parquet(path).dropDuplicates(["id"])
    df.write.parquet(path, mode="overwrite")
