# expect: clean
import os
from pyspark.sql import SparkSession

os.environ["MODE"] = "fast"
spark = SparkSession.builder.config("spark.executorEnv.MODE", "fast").getOrCreate()
spark.sparkContext.textFile("s3://x").map(lambda line: os.environ["MODE"] + line).count()
