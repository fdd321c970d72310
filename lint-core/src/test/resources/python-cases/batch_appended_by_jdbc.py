# expect: non-idempotent-batch
def run(spark):
    spark.readStream.table("t").writeStream.foreachBatch(lambda df, i: df.write.mode("append").jdbc("jdbc:postgresql://h/d", "t")).start()
