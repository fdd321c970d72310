"""Sets a variable of an imported module on the driver. Each worker imports the module afresh."""

import sys

import tax_settings
from pyspark.sql import SparkSession

if __name__ == "__main__":
    spark = SparkSession.builder.appName("add-tax").getOrCreate()
    tax_settings.percent = int(sys.argv[2])
    amounts = spark.sparkContext.textFile(sys.argv[1], 2).map(int)
    gross = amounts.map(lambda net: net + net * tax_settings.percent // 100)  # error: driver-initialized-static
    print(gross.collect())
