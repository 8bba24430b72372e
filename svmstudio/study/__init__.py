"""What is studied: the document, its samples, its pictures and the estimators. Free of Qt."""
