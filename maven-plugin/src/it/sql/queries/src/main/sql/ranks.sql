SELECT shop,
  rank() OVER (ORDER BY total) AS place
FROM totals
