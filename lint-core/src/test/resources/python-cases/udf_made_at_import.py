# expect: clean
from pyspark.sql import functions as F


def shout(text):
    return loud(text)


def loud(text):
    return text.upper()


shout_udf = F.udf(shout)
