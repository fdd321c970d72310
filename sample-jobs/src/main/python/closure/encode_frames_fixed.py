"""Keeps the format as text, which each worker compiles for itself."""

import struct
import sys

from pyspark.sql import SparkSession

FRAME = ">H"


def encode(amount):
    return struct.pack(FRAME, amount)


if __name__ == "__main__":
    spark = SparkSession.builder.appName("encode-frames-fixed").getOrCreate()
    amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
    print(amounts.map(lambda amount: encode(amount).hex()).collect())
