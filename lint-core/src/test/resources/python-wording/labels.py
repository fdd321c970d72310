from pyspark.sql import functions as F


@F.udf("int")
def size(word):
    return len(word)


def label(n):
    return str(n)
