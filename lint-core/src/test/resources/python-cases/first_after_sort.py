# expect: partition-dependent-result
from pyspark.sql import functions as F
def run(spark): spark.table("t").orderBy(F.col("ts").desc()).dropDuplicates(["id"]).write.saveAsTable("o")
