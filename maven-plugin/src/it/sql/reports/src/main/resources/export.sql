SELECT *, 'web' AS channel
FROM sales
DISTRIBUTE BY channel
