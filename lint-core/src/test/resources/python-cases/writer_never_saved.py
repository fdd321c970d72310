# expect: discarded-transformation
def run(spark): spark.table("t").write.mode("overwrite").format("delta").option("path", "s3://o")
