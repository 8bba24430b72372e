<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
  <context>
    <name>svmstudio</name>
    <message>
      <source>"{column}" cannot be both the target and left out. Choose one.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>"{column}" cannot be both the target and text. Choose one.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>"{encoding}" is not an encoding. Try utf-8, utf-16 or windows-1252.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>"{mark}" is not a decimal mark. Choose a point or a comma.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>"{one}" and "{other}" (line {line}) were kept as two {plural}. Spell them alike if they are one.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>"{role}" is not a role. Choose number, category, date, text or ignore.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>"{row}" was read as the header, though it holds numbers.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>"{separator}" is not a separator. Give one character, or tab or blank.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>"{target}" has only one class. Choose another target or task.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>"{target}" has {count:,} classes, and the window takes {most}. Is it the right target and task?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>"{task}" is not a task. Choose classify, regress or detect.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>"{text}" could be thousands or a decimal. Type {large} or {small}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>"{text}" is not a number. Type one such as 0.5 or 1e-3.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>"{text}" is not a size. Give one such as 1920x1080, 85x70mm or 6in.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;About</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Active learning</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Add a class</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Class of new points</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Compare</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Copy</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Copy the plot</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Copy the report</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Data</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Discard</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Erase the selection</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Export…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Fit to data</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Gallery</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;How the table was read…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Kernel</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Later</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Learner</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Legend</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Map this model's parameters</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Model</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Mouse and keys</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;New</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Play the lift</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Points as CSV…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Redo {step}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Reset the 3-D view</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Restore</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Scores</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Show all labels</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Table</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Tools</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Transparent ground</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Tune for me</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Undo {step}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Words</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>&amp;Work out γ and the scaling from the points</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>1 to 9</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>3-D &amp;lift</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A GIF cannot be partly transparent. Choose WebP, or a light or dark ground.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A LIBSVM model does not say with which C or ν it was fitted.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A bump that ends: far points have no influence at all.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A bump that fades slowly.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A callable or precomputed kernel cannot be saved: a model file holds no code, so it could not work the kernel out on new rows. Use a named kernel.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A callable or precomputed kernel cannot be shown: the window needs the kernel's formula, to work it out anywhere in the plane and to save it. Use a named kernel.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A figure's name ends in {still}, and an animation's in {moving}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A figure's side is at most {most} inches. Make it smaller.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A kernel of your own.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A lift needs exactly two features, and the data has {count}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A line's cost</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A network may have up to {most:,} weights. Use fewer neurons, or PCA.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A plane after a lift of your own.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A plane after a lift onto a bowl.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A plane after a lift onto a cone. It equals (s·t)².</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A plane after a lift onto a saddle.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A pointed bump round each support vector.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A precomputed kernel is for the Python estimators only. Choose a named kernel.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A precomputed kernel matrix must be square, not {shape}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A prediction is too large to be a number. Check these rows, and the model.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A scheduler needs Dask. Install it with: pip install "svmstudio[cluster]"</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A slide</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A smooth bump round each support vector.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A soft step, as in a neuron. Not always a true kernel.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A spline takes one feature, and the data has {count:,}. Kernel ridge regression takes any number.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A straight boundary.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A support vector machine in which ν sets the share of points that may have slack.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A support vector machine that puts a price C on slack.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A sweep of C</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A sweep of γ</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A sweep runs between two different numbers above 0, such as 0.01 and 100.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A table's task is chosen as it is read: see Data, How the table was read.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A title has at most {most} characters.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A tree has no lift: it cuts the plane itself into boxes.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A turn of the 3-D view</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A web page</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>A weight must be a number from 0 to 1e12, not {value}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>About</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Accuracy on all points, labelled or not</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Accuracy on the points whose labels are hidden. In real use it could not be known.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Accuracy on the test rows</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Accuracy, %</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Active learning</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Active learning needs points of at least two classes.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Actual</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Actual − predicted</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Actual − predicted, and the tube</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Add a plot</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>After {count:,} step the descent is still short of the lowest cost. Allow more steps, or bring η nearer to its limit of {limit}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>After {count:,} steps the descent is still short of the lowest cost. Allow more steps, or bring η nearer to its limit of {limit}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>All files</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Also left out: {names}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Always answering the largest class: {score}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Always answering the mean: {score}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>An animation has from 2 to {most} frames.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>An animation lasts from 0.1 to 600 seconds.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>An image's size is from 2 to {most} pixels, not {size}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Animation: {name}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Anomaly detection</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Anomaly detection has no right answers, and so no score to tune. Set nu to the share of outliers that you expect.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Arrays must all be of one size. Give pictures of other sizes as Pillow images.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Arrow keys</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Ask for the &amp;next label</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Ask its label</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Asks of one feature at a time whether it is below a threshold.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>At {font:.3g} points the text is too small for a figure so large. Enlarge it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>At {font:.3g} points the text leaves the picture no room. Make the figure larger or the font smaller, or leave out the legend.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Automatic standardises numbers, gives pixels one common scale and keeps sparse data sparse. Gaps are filled, categories coded and words weighted by TF-IDF in every case.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Bar</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Best cell</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Best cell. {finding}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Blank</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Breast cancer</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>C must be a finite number above 0, not {value}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>C&amp;aption</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>C-SVC</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>CSV table</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cancelled. The cells that were finished can still be used.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Category</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Chance</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Change learner</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Change the grid</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Change the preparation</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Change the scaling</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Change the test set</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Checked on the support vectors ({count:,}) with {runtime}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Chi-squared</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Choose a plot</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Choose another if accented letters look wrong.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Choose the next plot</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Classification</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Classification needs at least two classes, and the data has only one class with weight.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Click</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Click a cell to load its model.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Click a plot's title to change its model.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Click on the plot to add points.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Close</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Coefficients</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Column</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Column "{column}" mixes numbers and text, and was read as categories.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Column "{name}" has categories that training never saw: {unseen}. The model knows {known}. Correct them, leave those cells empty, or train on rows that have them.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Column "{name}" has values too large to compute with. Give it in a larger unit, or leave it out.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Column "{name}" holds a gap, NaN or infinity, which this model cannot fill in. Give a number.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Column "{name}" holds infinity. Correct it, or leave the cell empty.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Column "{name}" must hold a {kind} in each row: {cause}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Column "{name}" {reason}, and was left out.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Column of text</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Columns</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Columns were matched by position: {names}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Comma</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Comma, 1,5</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Confusion matrix</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Confusion matrix, margins, ROC and precision-recall curves</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Confusion matrix: {right:,} of {rows} right</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Convergence</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Coordinates must be finite numbers no larger than {most:g}: NaN and infinity cannot be drawn.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Copying the figure</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Corrects a line at each mistake. It stops at any line that separates, however narrowly.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Correlation</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cosine</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cost</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cost J = {cost}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cross-validation needs at least 2 folds, not {count}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Cubic smoothing spline</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Curves of the chosen degree.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Dark</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Date</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Dates</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Day first</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Decimals</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Decision tree</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Degree</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Depth</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Diabetes progression</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Drag a point</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Drag the ground</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Drawing…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Dual</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Dual meets primal</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Duration</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Each bar is f, less f with that word left out. They do not add up to f.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Each class needs a name of its own.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Each line of {file} was read as one text.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Each machine has a run of its own. Choose one, under “Show” or with --machine.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Each plot is a slice of its model through the principal plane, or two columns.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Each word's exact part of f. Together they give {words}, and the rest {rest}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Edit points</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Eigenvalues on {count} points</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>End active learning, and train on every label again.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>End of the sweep</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Erase all &amp;points</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Erase all points</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Erase points</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Errors of {rows}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Every sample weight is zero.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Export a &amp;figure…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Export a &amp;table</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Export a figure</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Export an an&amp;imation…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Export the &amp;3-D view…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Export the &amp;model…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Export the &amp;plot…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Export the figure</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Export the model</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Export the points</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Export the predictions</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Export the α table</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Exported {file}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Exporting the figure</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Exporting the model</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Export…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>False positives</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Figure</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Files that were skipped ({count:,}): {names}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Fill the grid with other learners, kernels, or values of one parameter.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Find good parameters by cross-validation</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>First row</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>First rows</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Fit</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Fit to data (F)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Fits the same pipeline again. It holds all the training rows.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Floating-point precision ran out. Scale the data, or lower C, gamma or the degree.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Floating-point precision ran out. Scale the data, or raise λ.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Font size</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>For counts and histograms: no feature may be negative.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>For svm-predict, with a range file and a label map where needed.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>For svmstudio predict and load_model, exact to the last bit.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Format</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Frame to preview</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Frames</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>From each point to its prediction. Training makes the sum of their squares small.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>GIF animation</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Gallery</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Gaps</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Gaussian (RBF)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Give both ends of the sweep, or neither.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Give the selection the current c&amp;lass</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Gives each class a probability, by softmax. Every point is needed.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Gradient descent</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Gram matrix and eigenvalues</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Gram matrix of {count} points</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Half of the values lie below this one.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Handwritten digits</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Header</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Height</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Here f sets {first} against {second}, which came next.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Hide all labels but two of each class. None is lost.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Hide the labels</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Hold out a test set</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>How many rows have no value here.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>How the file is written</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>I&amp;nside</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>If you don't, they will be lost.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Images resized to {width} × {height} pixels: {count:,}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Images to show</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>In column "{column}", "{cell}" was read as {value}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>In column "{column}", years of two digits, as in "{value}", were read as 1969 to 2068.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>In column "{column}", {cells} was read as a gap.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>In the 3-D view</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>In the hidden layer. Each adds one soft step.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Indices past {last}, the model's last, were left out of {rows:,} row(s): training never saw them.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Intercept b</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Iris flowers</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It cannot prepare rows as this model does.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It cannot turn text into numbers as this model does.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It has {count:,} predictions.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It has {count} prediction.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It holds only kernel machines, and this model is of another kind.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It needs the onnx package: pip install "svmstudio[onnx]".</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It stays in {folder} until you discard it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It was not fitted again, for want of the training rows: only its preparation and kernel were run.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>It was tried, and failed: {cause}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>K + λI is singular to rounding, so this is only the nearest curve that the kernel can make. Raise λ, or take a narrower kernel.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Keep only the directions of greatest variance.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Kernel logistic regression</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Kernel ridge regression</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Kernels</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>LIBSVM data</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>LIBSVM has only the linear, polynomial, Gaussian and sigmoid kernels.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>LIBSVM model</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>LIBSVM votes one against one, and this model does not.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>La&amp;yers</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Labels spent</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Laplacian</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Learner</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Learners</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Leaves</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Left out</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lift: bowl</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lift: cone</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lift: saddle</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Lifted by {share:.0%}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Light</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Line {line} is not data and was skipped: "{row}".</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Line, by gradient descent</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Line, by the normal equation</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Linear</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Load the tuned model</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Local Gaussian</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Logarithm</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Logistic regression needs a penalty λ above 0, or its coefficients grow without end.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Look</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Look inside at</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Margins of {rows}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Margins or errors</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Markers</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Mean</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Median</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Message</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Month first</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>More than one column is called {names}. Rename the others.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Mouse and keys</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Natural</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Nearest the boundary: mean of {seeds} starts</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Negative values in sample_weight: row {row} has one.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Neural network</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Neurons</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Never seen in training: {words}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Next page</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Next to label</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No Dask scheduler answers at {address}: {cause}. Check the address, such as tcp://host:8786.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No boundary of this kernel does better than none: w = 0, and f is the same everywhere.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>No recovery copy can be kept in {folder}: {cause}. Save your work often.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>None</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Not checked: onnxruntime is not installed.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Not checked: scikit-learn had not finished after {n:.0f} seconds.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Not checked: the model has no support vectors, and no training rows were given.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Not checked: there were no rows to try it on.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Not converged: this is not the optimum.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Not read yet</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Notes</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Nothing has been sent. The report holds none of your data, unless an error's message quotes it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Number</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>ONNX model</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>ONNX would hold its support vectors with every zero written out, and they are too many.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Offers predict(rows), and needs only NumPy.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>On a sample of the {count:,} points.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>On the unlabelled</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>On {count:,} rows the votes are tied, and this format's tie rule picks another class.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>On {count} row the votes are tied, and this format's tie rule picks another class.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>On {rows}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>One column a category would make more than {most:,} cells: "{name}" has {count:,} categories. Leave it out.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>One column of a journal</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>One hidden layer of tanh neurons. It has many optima, and finds one from a fixed random start.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>One machine of {count}: {name}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>One step of the solver</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>One-class SVM</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Only a fitted svmstudio estimator can be saved, not this {name}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Only a linear model gives each word one weight. Choose the linear kernel to see them.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Only a support vector machine has an α table. Choose one as the learner.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Only labels that are text, numbers or booleans can be saved.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Only the {count} words of greatest TF-IDF were tried.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Only {done} of {total} cells were finished.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Open</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Open &amp;recent</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Open a &amp;folder…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Open a folder that holds a folder for each class</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Open a project or a table</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Open data</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Opening the project</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>P&amp;redictions as CSV…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>PCA</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>PCA can keep from 1 to {most} components of {rows} training rows and {width} columns, not {count}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>PDF document</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>PNG image</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Passes</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Paste a &amp;table…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Paste a table</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Pasted cells</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Pay for the label of the ringed point, the one nearest the boundary.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Perceptron</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Pick one machine to see its margins and curves.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Picked at random: mean of {seeds} starts</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Point, 1.5</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Points in &amp;LIBSVM format…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Points needed</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Points whose class the model is not told.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Polynomial</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Precision</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Precision-recall curve</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Precision: average {area:.3f}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Precomputed</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Predict another &amp;file…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Predict another file</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Predicted</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Predicted against actual</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Predicted against actual, on {rows}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Preparation</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Preparing the rows</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Preview</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Previous page</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Primal</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Primal and dual</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Print, in greys</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Probe: f(x) = {value}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Projects</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Python file</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Qt cannot start: {cause}. Unset QT_QPA_PLATFORM and QT_PLUGIN_PATH, or else reinstall PySide6-Essentials.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Qt needs the system library {library}, which is missing or cannot be loaded. On Debian or Ubuntu, run `sudo apt install {package}`; elsewhere, install the package that provides it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Quic&amp;k figure</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>ROC curve</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>ROC: area {area:.3f}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Rational</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Re&amp;name or weigh the class…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Reading the table</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Real data</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Recall of {name}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Regression</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Relabel points</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Remove</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Remove the plot</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Report</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Residuals</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Resolution</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Restart</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Restore your unsaved changes to {file}?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Restore your unsaved work?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Restoring your work</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Role</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Row {number:,}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Rows</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Rows are scaled by {file}: give them unscaled.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Rows drawn pale, which take no part in training or tuning, and so give a fair score.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Rows that take no part in training.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Runs in onnxruntime, from C#, Java, JavaScript and other languages.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>S&amp;weep</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>SVG drawing</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Save &amp;as…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Save the predictions</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Save the project</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Save your changes first?</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Scaling</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Scores of {rows}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>See a line fail on XOR, and a plane succeed. Undo brings your points back.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>See kernels and decision boundaries.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Sees only the direction from the origin, more sharply than the cosine.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Sees only the direction from the origin.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Select &amp;all</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Semicolon</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Separator</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Several models side by side, on the same points (K)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Sheet "{sheet}" was read, and not {others}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Show all</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Show all labels</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Show feature space in the lift</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Sigmoid</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Six values: {name}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Size</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Slope w</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Slope w = {slope}, intercept b = {intercept}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Something went wrong in svmstudio</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Spend labels where they teach most</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Squared errors in place of the tube, so every point is needed. With λ = 0 it interpolates.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Standardise</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Start</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Start &amp;active learning</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Start of the sweep</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Starting…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Std dev</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Step</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Step {step:,} of {last:,}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Step {step:,} of {length:,}: not the final model</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Step {step:,} of {length:,}: the optimum</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Steps</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Still solving…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Support vectors</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Support vectors: {count:,} of {total:,} training images</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Sweep</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>T&amp;une</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Tab</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Tables</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Target</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Task</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Test (pale)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Test images</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Test set</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Text</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The 3-D view</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The Dask scheduler at {address} has no workers. Start some.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The LIBSVM format holds only numbers, and column "{name}" does not. Use CSV.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The LIBSVM format would turn the gaps of column "{name}" into zeros. Use CSV.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The SVM beside it: {model}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The average, leaving out gaps.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The boxes into which the tree cuts the space.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The classes overlap too much to leave any margin at this nu. Raise nu.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The clipboard holds no text. Copy cells from a spreadsheet first.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The column to predict.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The column's name in the file.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The comparison grid</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The copy cannot be restored.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The cost J, seen from above; ★ is its lowest point</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The cost at each step</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The cost can be drawn over slope and intercept for one feature only.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The cost over slope and intercept, and the way down it</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The cost surface is that of a line. Choose the normal equation or gradient descent.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The curves need rows of both classes.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The data has changed, so the scores were cleared.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The decimal mark.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The descent at step {step:,} of {last:,}: this is not the final line.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The descent diverges: with η = {rate}, each step overshoots the valley and lands higher on its other side. On this data η must be below {limit}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The display does not answer ({setting}). Run svmstudio from a desktop, or connect with `ssh -X`. `svmstudio plot` draws figures without a display.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The dual, the solver step by step, and the kernel laboratory</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The error that was reported has happened again. Save your work.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The export could not be tried in the temporary folder: {cause}. Nothing was written.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The figure is on the clipboard.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The file has been saved again since then, so Save will ask for a name.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The file has no header, so the columns are numbered.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The file is first tried on your rows, and refused if it disagrees with the model.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The font size must be from 2 to 400 points.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The format {format} cannot hold this model. {reason} Choose from: {others}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The formula nests too many terms. Simplify it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The gallery</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The gallery shows images. Open a folder of them, or a table of pixels.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The gradient is 0 here: this is the lowest point.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The grid</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The images with their predictions, and the support vectors</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The kernel chi2 takes no negative feature, and column {column} has one. Shift the data, or choose another kernel.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The kernel is not positive on this data, so there is no margin and the optimum may be only a local one. Try a smaller gamma, or another kernel.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The kernel machine of |s − t|³, in one feature: λ is the price of bending.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The kernel returned shape {given}, not {shape}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The kernel round the probe</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The kernel {name} needs exactly two features, and the data has {count}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The kernel's values are undefined, or out of the range of floating-point numbers. Scale the data, or lower C, gamma or the degree.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The labels are {labels}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The largest difference is {difference}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The last column, "{column}", was taken as the target.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The last usable column, "{column}", was taken as the target.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The learner {family} cannot {task}. Choose from: {names}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The learning rate: each step is η times the gradient.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The least-squares line, found by stepping downhill on the cost from slope 0 and intercept 0.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The lift</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The line with the least sum of squared residuals, found in one go.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The longer side, in pixels, to which all images are brought.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The markers' scale must be from 0.2 to 5.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The matrix of kernel values is the data.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The model</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The model has more than {most:,} classes.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The model is a sum over every training point.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The model knows none of these words, and answers as it does to an empty text.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The model leaves out some of its file's indices, which LIBSVM would count.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The model needs columns that are missing: {names}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The model sees standardised columns.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The model takes rows of {count} features, and X has shape {shape}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The model takes texts, and finds their words itself. Give it the texts.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The model's weightiest words</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The models see standardised columns.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The most questions on the way to an answer.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The most steps that the descent may take.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The most times that it may go through the points.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The network's loss was still falling at its limit of steps. Raise λ.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The numbers that were learnt. The model keeps no point.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The other columns are taken as gaps.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The other columns are those of row {number:,}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The penalty λ must be from 0 to 1e100, not {value}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The perceptron is still making mistakes, and this is only its last line. Where no line separates the classes, it never settles.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The plot</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The plots have no room. Make the figure larger or the font smaller.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The points surround the origin, so this kernel has no envelope for them: w = 0. Try the Gaussian one.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The points that the model is a sum over: here, all of them.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The price of a complex model. A large λ smooths; a small one fits each point.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The probe is at ({place}).</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The probe's shares</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The rate η must be a finite number above 0, not {value}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The resolution must be from 10 to 2,400 dots an inch.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The rows as a table, in which points can be typed</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The same model in three dimensions, where it is a plane (L)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The script holds the training rows, and its solver stops at a slightly different point.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The script refits only support vector machines.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The search failed: {error}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The share to hold out must be at least 0 and below 1, not {value}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The sheet of the workbook that holds the table.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The solver reached its limit of steps. Scale the data, or lower C.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The solver was stopped before it had finished.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The solver's run</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The standard deviation: how far values typically lie from the mean.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The targets are too large to compute with. Give them in a larger unit.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The targets, or epsilon, are too large to compute with. Scale the targets.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The texts were taken from "{column}".</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The time is that of the last retraining.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The unlabelled point nearest the boundary.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The width and the height must be above 0.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The window paints up to {most} classes, and the data has {count}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The window takes up to {most:,} points, not {count:,}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The {name} must be from {least:,} to {most:,}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>The α &amp;table as CSV…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Their weights in w, whatever the message.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>There are no steps to show. Choose gradient descent, on few features.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>There is no class "{name}".</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>There is no display to open the window on. `svmstudio plot` draws figures without one.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>There is no finished model yet.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>There is no format "{name}". Choose from: {names}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>There is no kind of SVM called "{name}".</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>There is no learner called "{name}".</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>There is no line of yours yet. Place one in the Inside panel, or with --line.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>There is no model to export. {cause}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>There is no row to learn from: the data is empty, or every sample weight is zero.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>There is no sample "{key}". Choose one of {keys}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>There is no scaling "{name}". Choose from: {names}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>There is only one class so far. Right-click to add a point of another class.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>These numbers are of the standardised columns.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>These numbers are too large for a network. Scale the data.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>These numbers are too large for gradient descent. Scale the data.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>These rows are too far from the training rows to compute with.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>These rows have neither class.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This failed: {cause}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This figure is of a regression. Try the margins.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This figure is of the SMO solver, which only the SVMs use.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This figure needs classes. Try the margins.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This formula is undefined, or infinite, for some of these points.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This kernel can have several optima.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This kernel is not positive on this data, so the likelihood has no optimum. Choose another.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This learner has no kernel, and so no Gram matrix.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This learner has no parameter that trades fit against simplicity, so nothing to tune.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This learner has nothing to show here.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This learner holds the kernel's value for every pair of rows, so it takes up to {most:,} rows, not {count:,}. An SVM has no such limit.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This model gives no probabilities. Kernel logistic regression does.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This model has no support vectors.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This model has no {name} to sweep.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>This model has not converged, so it was not exported. {cause}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Title</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>To [−1, 1]</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>To learn from the words of "{column}", read it as text (--text).</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Tools</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Trained in</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Training images</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Trying both ways of picking…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Tuning map</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Turned by {angle:.0f}°</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Two columns of a journal</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Type a message, and see its class and the words that weigh most</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Type a message, or select a row.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Unavailable. {reason}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Unexpected error</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Unit</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Unlabelled</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Unsaved work</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Waiting for the solver…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>WebP animation</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>What stands between cells.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>What the column is used as. Click one to change it, or press Space.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>What to learn</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Wheel</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Whether 01/02/2024 is in February or January.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Whether the first row names the columns.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Whether the target holds classes or a quantity. Anomaly detection needs none.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Whiten the components</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Width</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Wine cultivars</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With every zero written out, these rows are too large for CSV. Use the LIBSVM format.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With this kernel scikit-learn would hold every pair of rows, and every zero: too much.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With this kernel, its sparse support vectors would have to be written out, and are too many.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With this learner, only the height f(x) can be shown, for two classes of a plane.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>With {count} labels, the nearest point gives {nearest:.1%}, and picking at random {random:.1%}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Work out γ</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Writing the table</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>X has {given} features, and the model takes {count}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>X must be a table of rows and columns, not of shape {shape}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your formula</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your labels</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your line</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your line against the optimum</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your map</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your own</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Your work is still open. Save it before you go on.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Zoom &amp;in</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>Zoom &amp;out</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a category does not exist</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a coded column has no category</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a coded column has no feature</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a column of numbers has categories</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a label is too large</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a point has a class that does not exist</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a range is too wide or too narrow to compute with</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a range runs backwards</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a row's columns are out of order</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a table has a column out of range</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a table's rows do not add up</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a vector lacks its one coefficient</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>a vector's columns are out of order</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>add a point; with the right button, one of the other class</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>an array has the wrong type</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>an image is not made of numbers</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>an index is out of range</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>and {count:,} lighter words</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>as {answer}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>auto</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>cache_size must be a finite number above 0, not {value}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>categories of "{column}"</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>chi2 takes no negative features, and PCA makes them. Choose another kernel, or no PCA.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>chi2 takes no negative features, and column "{name}" goes down to {value:g}. Choose another kernel.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>choose the class of new points</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>class {name}, with probability {chance:.1%}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>class_weight must hold numbers from 0 to {most:g}, not {value}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>class_weight names {names}, and the classes are {labels}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>classes</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>classes {names}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>coef0 must be a finite number, not {value}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>column "{name}"</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>decision_function_shape must be "ovr" or "ovo", not {value!r}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>degree must be a whole number from 0 to 1000, not {value}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>delimited text</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>dots an inch</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>drag to turn, use the wheel to zoom, double-click to reset</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>epsilon must be a finite number, 0 or more, not {value}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>f(x): below 0 is an outlier</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>folder</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>folder of images</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>folder of texts</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>gamma must be a finite number, 0 or more, not {value}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>gamma must be a number, "variance", "scale" or "auto", not "{value}".</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>higher</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>holds free text or IDs ({count:,} different values in {rows:,} rows)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>holds remarks</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>is a target, which anomaly detection does not use</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>is another output, like "{target}"</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>is empty</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>is {truth}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>it has been altered since it was saved. If that was meant, remove its "checksum" field</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>it has no coding for its categories</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>it has no training row</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>it has too many classes and features</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>it is compressed in an unknown way</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>it is cut short</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>it is not laid out as svm-scale writes it</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its arrays differ in length</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its centre does not match its features</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its chosen plot does not exist</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its class weights do not match its classes</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its classes do not match its task</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its classes mix text and numbers</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its coded columns are out of order</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its coded columns do not match its features</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its column names do not match its features</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its files do not match its rows</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its image does not match its features</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its indices are out of order</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its intercepts do not match its classes</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its kernel is precomputed</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its kernel needs two features</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its knots do not rise along a line</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its label map has other labels</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its label map has too few features</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its label map's columns do not match its features</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its labelled points do not exist</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its network has no neuron</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its nr_sv does not add up to its total_sv</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its plots differ in task</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its predictions differ from the model's</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its preparation does not match its vectors</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its principal components do not match its columns</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its rows cannot be prepared</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its rows do not match its features</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its scaling does not match its columns</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its structure does not match its learner</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its tables differ in size</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its target's range is empty</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its targets do not match its rows</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its texts do not match its features</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its texts do not match its rows</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its tree asks for no known feature</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its tree's nodes do not join up</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its values differ from the model's by up to {gap:.2g}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its values for gaps do not match its features</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its vectors do not match its coefficients and features</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its version is impossible</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its view is impossible</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its vocabularies do not match its features</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>its words do not match their weights</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>k from {low} to {high}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>kernel must be a name or a callable, not {value!r}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>log₁₀ of the step</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>lower</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>max_iter must be 0 or more, or -1 for the default, not {value:g}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>move it, or all that are selected; Esc takes the move back</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>multiclass must be "ovo" or "ovr", not {value!r}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>no cell was finished</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>nu = {nu:g} is infeasible: with classes of these sizes it can be at most {limit:.6g}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>nu must be above 0 and at most 1, not {value}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>nudge the selected points, or pan</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>only a regression's target can be scaled</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>only numbers or names the rows</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>outlier</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>pan; with Shift, select</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>points</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>sample_weight has shape {shape}, and X has {count} rows.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>sample_weight is too large to compute with, in row {row}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>scikit-learn script</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>seconds</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>show takes an SVC, NuSVC, SVR, NuSVR or OneClassSVM, not a {name}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>svm-scale and svm-predict</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>svm-scale can take neither logarithms nor principal components.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>svm-scale cannot turn categories into numbers.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>svm-scale prints only six digits.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>svmstudio could not work out this model: {error}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>svmstudio ended before you could save. It kept a copy on {when}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>svmstudio model</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>svmstudio project (*.svmstudio)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>svmstudio's own reader, as svm-predict is not installed</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>times their size</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>tol must be a finite number above 0, not {value}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>two categories have the same name</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>two classes have the same label</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>two classes have the same name</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>untitled</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>usual</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>was left out on request</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>y has a label that is NaN or infinite.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>y has a missing label, or mixes labels of different types.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>y has a missing label.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>y must hold one value for each of the {count} rows of X.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>y was given without X.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>your data</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>y·f(x): below 0 is a mistake</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>y·f(x): below 0 is a mistake, and 1 is the margin</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>zoom</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{across:,} × {down:,} pixels, {width:.0f} × {height:.0f} mm</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{baseline}. On {rows:,} training rows.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{count:,} (an SVM: {fewer:,})</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{count:,} categories</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{count:,} classes</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{count:,} different words</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{count:,} feature</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{count:,} features</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{count:,} lines were skipped in all, the last being line {line}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{count:,} row</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{count:,} row has no "{column}" and was left out, on line {line}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{count:,} rows</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{count:,} rows have no "{column}" and were left out, the first on line {line}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{count:,} rows lie on a boundary, and fall on its other side.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{count:,} steps.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{count} ({selected} selected)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{count} components</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{count} days</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{count} folds need at least {needed} rows, and there are {rows}. Use fewer folds.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{count} folds need {count} training rows of every class, and these have fewer: {classes}. Use fewer folds, add rows, or leave those classes out.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{count} row lies on a boundary, and falls on its other side.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{features} ({width} × {height} grey pixels)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{features} ({width} × {height} pixels in colour)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} already exists. To replace it, choose it by its full name.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} cannot be read as an image. Save it again as PNG or JPEG, or remove it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} cannot be read: {reason}. Check its name and permissions.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} could not be read: {cause}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} could not be written: {cause}. Nothing was changed; choose another place.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} has a line of more than {limit:,} characters. Put each row on a line of its own.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} has a precomputed kernel, which cannot be worked out on new rows. Use svm-predict.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} has labels that training never saw: {unseen}. The model knows {known}. Correct them, or train on rows that have them.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} has more than {limit:,} columns. Keep fewer.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} has more than {limit:,} pixels. Make it smaller, or remove it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} has more than {limit:,} rows. Use a sample of them.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} has no column "{column}" with the true answers, so nothing can be scored. Add it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} has no column "{column}". Give one of its names ({names}), or a number from 1 to {count}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} has no column "{name}" to score against.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} has no column left to use as a feature. It needs one beside the target, separated by commas, semicolons, tabs or blanks.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} has no column left to use as a feature: {reasons}. Add a column of numbers, categories or dates, or read one as text (--text).</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} has no column to use as the target. Choose one (--target).</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} has no labels. Start each line with one, or detect anomalies.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} has no rows after its @data line, or no @attribute lines.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} has no rows of data. Write a point a line, such as 1.5,2,red.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} has no sheet "{sheet}". Choose one of {names}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} has nothing to score or learn from. Put each class's files in a folder.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} has the index 0, but the model's features are numbered from 1. Number both files alike.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} has {count:,} images of {size:,} values, which is more than {limit:,} in all. Use fewer, or a smaller size (--image-size).</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} has {count} columns, which cannot be matched by position to the model's {wanted} ({names}). Lay it out like the training file.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} holds more than the limit of {most:,} MB.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} holds more than {limit:,} MB of text. Use a sample of its files.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} holds more than {limit:,} files. Use a sample of them.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} holds no image, and the model takes images. Give PNG or JPEG files.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} holds no text, and the model takes texts. Give text or HTML files.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} holds only numbers, but the model's column "{column}" does not. Give a table with a header.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} holds the rows that were read. Choose another name.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} is a damaged or incomplete gzip file. Fetch it again.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} is a damaged or locked workbook, or another kind of archive. Unpack it, or save the table as CSV.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} is a folder with no folders of images or texts in it. Put the files of each class in a folder of their own, detect anomalies (--task detect), or choose a table inside it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} is a folder, whose classes are the folders inside it. Choose no column, and no regression.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} is a folder. Choose a file inside it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} is a model, which has no rows to show. Use it with svmstudio predict, or load_model in Python.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} is a project or a model, not a table. Give a file of rows, such as a CSV.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} is damaged, or is not an svmstudio {kind}: {cause}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} is damaged: {cause}. Write it again from its source.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} is empty. Choose a file with one row for each point.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} is in the way: it would be taken as part of this model, and svmstudio did not write it as it is. Move it, or choose another name.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} is larger than {limit:,} MB. Use a sample of its rows.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} is not a table, and the model needs the columns {names}. Give a table that has them.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} is not readable text. Give its encoding (--encoding), or save the table as CSV in UTF-8.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} is one image. Give a folder that holds a folder of images for each class.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} is sparse, so "{column}" can only be a number, or left out.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} is split into "train" and "test", which are not classes. Choose one.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} lacks what the model needs: {columns}. Add or rename columns; it has {names}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} marks its own target, which starts each line. Choose no target.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} spans {rows:,} rows and {columns:,} columns, which is more than {limit:,} cells. Keep fewer.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} unpacks to more than {limit:,} MB. Save a sample of its rows, as plain CSV.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} was saved by a newer svmstudio: its format is version {found}, and this one reads up to {known}. Update svmstudio to open it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file} was written with another {model} or {range}: one has been changed, or is missing. Export the model again, or move {file} away to do without its names.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file}, line {line}: "{value}" does not fit LIBSVM's format. Write one label and then index:value pairs, with decimal points, as in 1 3:0.5 7:2.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file}, line {line}: "{value}" is not a sparse row. Write {{index value, …}}, with distinct indices from 0 to {last} and no weight.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file}, line {line}: "{value}" needs a name and a type: numeric, string, date or {{a list}}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file}, line {line}: a quotation mark is not closed, or a cell is far too long. Correct it.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file}, line {line}: a value is too large to compute with. Correct it, or use a larger unit.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file}, line {line}: expected {width} cells but found {count}, in "{value}". Complete or delete the row, and put quotes round a cell that holds the separator.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file}, line {line}: the index {index:,.0f} is past the limit of {limit:,}. Number the features afresh.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file}, line {line}: the index {index} occurs twice. Keep one.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file}: column "{column}" is empty, so it cannot be the target. Choose another.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{file}: column "{name}" holds a {found}, and the model was trained on a {wanted}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{folds}-fold cross-validated R²</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{folds}-fold cross-validated accuracy, %</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{folds}-fold cross-validated balanced accuracy, %</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{form} needs a target to {task}, and {name} has none.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{images}: none of {count:,} wrong</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{images}: {count:,}, the largest errors first</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{images}: {flagged:,} of {count:,} flagged as outliers</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{images}: {flagged:,} of {count:,} wrong, mistakes first</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{kernel}: {finding}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{kind} workbook</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{label}, with f(x) = {f}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} has no rows to score.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} has no rows, or no features, to learn from.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} has no value in any feature.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} has no word in any training row. Choose a column that holds text.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} is too large for a floating-point number.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} kernel</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} must be a number, not {value!r}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} must be a whole number from {least} to {most:,}, not {value:g}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} must be a whole number.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} must hold finite numbers, and it contains NaN or infinity.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} must hold numbers: {cause}.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name} requires y to be passed, but the target y is None.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name}: {cause}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name}: {size}, a regression of "{target}".</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name}: {size}, anomaly detection.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{name}: {size}, the classes of "{target}".</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{reason}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{score} ± {spread} at {settings}</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{score} ± {spread} at {settings} (not converged)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{setting}: not converged</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{share}%</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{task}…</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{title} (a sample)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{value} (auto)</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>{width:,} × {height:,} pixels is too large: the limits are {most:g} million pixels, and {side:,} a side. Lower the size or the resolution.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>ε-SVR</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>η = {rate} is above the limit of {limit}: the steps overshoot.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>η = {rate} is below the limit of {limit}: each step lowers J.</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>λ &lt; 0</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>λ = 0 to rounding</source>
      <translation>λ = 0 aux arrondis près</translation>
    </message>
    <message>
      <source>λ &gt; 0</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>ν-SVC</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>ν-SVR</source>
      <translation type="unfinished"></translation>
    </message>
    <message>
      <source>σ must be above 0.</source>
      <translation type="unfinished"></translation>
    </message>
  </context>
</TS>
