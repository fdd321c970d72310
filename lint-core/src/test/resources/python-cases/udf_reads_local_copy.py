# expect: clean
from pyspark.sql import functions as F
class J:
    def __init__(self, spark, rate):
        self.spark = spark; self.rate = rate
    def run(self):
        rate = self.rate
        df = self.spark.read.parquet("s3://x")
        return df.withColumn("y", F.udf(lambda v: v * rate, "double")("x"))
