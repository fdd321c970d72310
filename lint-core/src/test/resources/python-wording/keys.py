from pyspark.sql import SparkSession, functions as F

spark = SparkSession.builder.getOrCreate()


class Leg:
    def __init__(self, stop):
        self.stop = stop


lines = spark.sparkContext.textFile("s3://shop/lines")
lines.map(lambda line: (None, line)).groupByKey().collect()
lines.map(lambda line: (line, 1)).partitionBy(8, lambda key: 0).collect()
lines.map(lambda line: (Leg(line), 1)).reduceByKey(lambda a, b: a + b).collect()
orders = spark.table("orders")
orders.groupBy(F.lit(1)).applyInPandas(lambda rows: rows, "id long").write.parquet("s3://shop/out")
