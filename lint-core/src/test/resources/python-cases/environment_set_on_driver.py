# expect: driver-initialized-static
import os
def run(spark):
    os.environ["TOKEN"] = "x"
    return spark.sparkContext.textFile("s3://x").map(lambda l: os.environ["TOKEN"] + l).collect()
