# expect: hot-default-key
from pyspark.sql import Window, functions as F
def run(spark):
    df = spark.table("t").fillna({"user": "anon"})
    df.withColumn("n", F.row_number().over(Window.partitionBy("user").orderBy("ts"))).write.saveAsTable("o")
