# expect: driver-api-in-task
from pyspark.sql.functions import udf, col
from pyspark.sql.types import *
def run(spark):
    dim = spark.table("dim")
    @udf(returnType=StringType())
    def name(k):
        return dim.filter(col("k") == k).first()["n"]
    spark.table("f").withColumn("n", name("k")).write.saveAsTable("o")
