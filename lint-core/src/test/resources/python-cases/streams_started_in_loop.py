# expect: late-bound-closure
def run(spark):
    for table in ("orders", "refunds"):
        query = spark.readStream.table(table).writeStream.foreachBatch(
            lambda batch, _: batch.write.mode("overwrite").saveAsTable(f"latest_{table}")
        ).start()
    spark.streams.awaitAnyTermination()
