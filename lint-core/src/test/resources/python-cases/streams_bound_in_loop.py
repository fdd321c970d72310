# expect: clean
def run(spark):
    for table in ("orders", "refunds"):
        query = spark.readStream.table(table).writeStream.foreachBatch(
            lambda batch, _, table=table: batch.write.mode("overwrite").saveAsTable(f"latest_{table}")
        ).start()
