"""Reads the setting on the driver, so that its value travels with the function."""

import sys

import tax_settings
from pyspark.sql import SparkSession

if __name__ == "__main__":
    spark = SparkSession.builder.appName("add-tax-fixed").getOrCreate()
    tax_settings.percent = int(sys.argv[2])
    amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
    percent = tax_settings.percent
    gross = amounts.map(lambda net: net + net * percent // 100)
    print(gross.collect())
