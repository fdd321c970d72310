# expect: discarded-transformation
def run(spark, paths):
    all_ = spark.read.parquet(paths[0])
    for p in paths[1:]:
        all_.union(spark.read.parquet(p))
    all_.write.saveAsTable("o")
