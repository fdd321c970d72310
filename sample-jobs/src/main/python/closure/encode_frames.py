"""Encodes amounts through a helper that names a compiled `Struct`, which does not pickle."""

import struct
import sys

from pyspark.sql import SparkSession

FRAME = struct.Struct(">H")


def encode(amount):  # error: captured-value
    return FRAME.pack(amount)


if __name__ == "__main__":
    spark = SparkSession.builder.appName("encode-frames").getOrCreate()
    amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
    print(amounts.map(lambda amount: encode(amount).hex()).collect())
