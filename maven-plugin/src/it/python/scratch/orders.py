def run(spark):
    spark.table("orders").distinct()
