<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
  <context>
    <name>svmstudio</name>
    <message>
      <source>"NA" was read as a code like the others in {columns}. If it marks a gap, leave those cells empty.</source>
      <translation>« NA » a été lu comme un code parmi les autres dans {columns}. S’il marque un manque, laissez ces cellules vides.</translation>
    </message>
    <message>
      <source>"NA" was read as a gap in {columns}. To keep it, read the column as categories (--categorical).</source>
      <translation>« NA » a été lu comme un manque dans {columns}. Pour le garder, lisez la colonne comme des catégories (--categorical).</translation>
    </message>
    <message>
      <source>"{column}" cannot be both the target and left out. Choose one.</source>
      <translation>« {column} » ne peut pas être à la fois la cible et écartée. Choisissez.</translation>
    </message>
    <message>
      <source>"{column}" cannot be both the target and text. Choose one.</source>
      <translation>« {column} » ne peut pas être à la fois la cible et du texte. Choisissez.</translation>
    </message>
    <message>
      <source>"{encoding}" is not an encoding. Try utf-8, utf-16 or windows-1252.</source>
      <translation>« {encoding} » n’est pas un encodage. Essayez utf-8, utf-16 ou windows-1252.</translation>
    </message>
    <message>
      <source>"{mark}" is not a decimal mark. Choose a point or a comma.</source>
      <translation>« {mark} » n’est pas un séparateur décimal. Choisissez le point ou la virgule.</translation>
    </message>
    <message>
      <source>"{name}" {reason}</source>
      <translation>« {name} » {reason}</translation>
    </message>
    <message>
      <source>"{one}" and "{other}" (line {line}) were kept as two {plural}. Spell them alike if they are one.</source>
      <translation>« {one} » et « {other} » (ligne {line}) restent deux {plural}. Écrivez-les de la même façon si elles n’en font qu’une.</translation>
    </message>
    <message>
      <source>"{role}" is not a role. Choose number, category, date, text or ignore.</source>
      <translation>« {role} » n’est pas un rôle. Choisissez number, category, date, text ou ignore.</translation>
    </message>
    <message>
      <source>"{row}" was read as the header, though it holds numbers.</source>
      <translation>« {row} » a servi d’en-tête, malgré ses nombres.</translation>
    </message>
    <message>
      <source>"{separator}" is not a separator. Give one character, or tab or blank.</source>
      <translation>« {separator} » n’est pas un séparateur. Donnez un seul caractère, tab ou blank.</translation>
    </message>
    <message>
      <source>"{sign}" has no meaning here</source>
      <translation>« {sign} » n’a pas de sens ici</translation>
    </message>
    <message>
      <source>"{target}" has only one class. Choose another target or task.</source>
      <translation>« {target} » n’a qu’une classe. Choisissez une autre cible ou une autre tâche.</translation>
    </message>
    <message>
      <source>"{target}" has {count:,} classes, and the window takes {most}. Is it the right target and task?</source>
      <translation>« {target} » a {count:,} classes, et la fenêtre en accepte {most}. Est-ce la bonne cible, et la bonne tâche ?</translation>
    </message>
    <message>
      <source>"{task}" is not a task. Choose classify, regress or detect.</source>
      <translation>« {task} » n’est pas une tâche. Choisissez classify, regress ou detect.</translation>
    </message>
    <message>
      <source>"{text}" could be thousands or a decimal. Type {large} or {small}.</source>
      <translation>« {text} » peut désigner des milliers ou un décimal. Saisissez {large} ou {small}.</translation>
    </message>
    <message>
      <source>"{text}" is not a number. Type one such as 0.5 or 1e-3.</source>
      <translation>« {text} » n’est pas un nombre. Saisissez par exemple 0,5 ou 1e-3.</translation>
    </message>
    <message>
      <source>"{text}" is not a size. Give one such as 1920x1080, 85x70mm or 6in.</source>
      <translation>« {text} » n’est pas une taille. Donnez par exemple 1920x1080, 85x70mm ou 6in.</translation>
    </message>
    <message>
      <source>&amp;About</source>
      <translation>À &amp;propos</translation>
    </message>
    <message>
      <source>&amp;Active learning</source>
      <translation>Apprentissage acti&amp;f</translation>
    </message>
    <message>
      <source>&amp;Add a class</source>
      <translation>&amp;Ajouter une classe</translation>
    </message>
    <message>
      <source>&amp;Class of new points</source>
      <translation>&amp;Classe des nouveaux points</translation>
    </message>
    <message>
      <source>&amp;Close the lesson</source>
      <translation>&amp;Fermer la leçon</translation>
    </message>
    <message>
      <source>&amp;Compare</source>
      <translation>&amp;Comparer</translation>
    </message>
    <message>
      <source>&amp;Copy</source>
      <translation>&amp;Copier</translation>
    </message>
    <message>
      <source>&amp;Copy the plot</source>
      <translation>&amp;Copier le graphique</translation>
    </message>
    <message>
      <source>&amp;Copy the report</source>
      <translation>&amp;Copier le rapport</translation>
    </message>
    <message>
      <source>&amp;Dark</source>
      <translation>S&amp;ombre</translation>
    </message>
    <message>
      <source>&amp;Data</source>
      <translation>&amp;Données</translation>
    </message>
    <message>
      <source>&amp;Discard</source>
      <translation>&amp;Abandonner</translation>
    </message>
    <message>
      <source>&amp;Don't save</source>
      <translation>&amp;Ne pas enregistrer</translation>
    </message>
    <message>
      <source>&amp;Edit</source>
      <translation>&amp;Édition</translation>
    </message>
    <message>
      <source>&amp;Erase the selection</source>
      <translation>&amp;Effacer la sélection</translation>
    </message>
    <message>
      <source>&amp;Export…</source>
      <translation>&amp;Exporter…</translation>
    </message>
    <message>
      <source>&amp;File</source>
      <translation>&amp;Fichier</translation>
    </message>
    <message>
      <source>&amp;Fit to data</source>
      <translation>Ca&amp;drer les données</translation>
    </message>
    <message>
      <source>&amp;Gallery</source>
      <translation>&amp;Galerie</translation>
    </message>
    <message>
      <source>&amp;Getting started</source>
      <translation>Pre&amp;miers pas</translation>
    </message>
    <message>
      <source>&amp;Help</source>
      <translation>Aid&amp;e</translation>
    </message>
    <message>
      <source>&amp;Hold or let go at the cursor</source>
      <translation>&amp;Tenir ou lâcher sous le curseur</translation>
    </message>
    <message>
      <source>&amp;How the table was read…</source>
      <translation>&amp;Lecture du tableau…</translation>
    </message>
    <message>
      <source>&amp;Kernel</source>
      <translation>&amp;Noyau</translation>
    </message>
    <message>
      <source>&amp;Keyboard cursor</source>
      <translation>Curseur au cla&amp;vier</translation>
    </message>
    <message>
      <source>&amp;Later</source>
      <translation>&amp;Plus tard</translation>
    </message>
    <message>
      <source>&amp;Learner</source>
      <translation>&amp;Algorithme</translation>
    </message>
    <message>
      <source>&amp;Legend</source>
      <translation>&amp;Légende</translation>
    </message>
    <message>
      <source>&amp;Lessons</source>
      <translation>&amp;Leçons</translation>
    </message>
    <message>
      <source>&amp;Light</source>
      <translation>&amp;Clair</translation>
    </message>
    <message>
      <source>&amp;Look in:</source>
      <translation>&amp;Regarder dans :</translation>
    </message>
    <message>
      <source>&amp;Map this model's parameters</source>
      <translation>&amp;Cartographier les paramètres de ce modèle</translation>
    </message>
    <message>
      <source>&amp;Model</source>
      <translation>&amp;Modèle</translation>
    </message>
    <message>
      <source>&amp;Mouse and keys</source>
      <translation>&amp;Souris et clavier</translation>
    </message>
    <message>
      <source>&amp;New</source>
      <translation>&amp;Nouveau</translation>
    </message>
    <message>
      <source>&amp;Next step</source>
      <translation>Étape &amp;suivante</translation>
    </message>
    <message>
      <source>&amp;Open…</source>
      <translation>&amp;Ouvrir…</translation>
    </message>
    <message>
      <source>&amp;Play the lift</source>
      <translation>Animer le &amp;plongement</translation>
    </message>
    <message>
      <source>&amp;Points as CSV…</source>
      <translation>&amp;Points en CSV…</translation>
    </message>
    <message>
      <source>&amp;Predict another file…</source>
      <translation>&amp;Prédire un autre fichier…</translation>
    </message>
    <message>
      <source>&amp;Previous step</source>
      <translation>Étape &amp;précédente</translation>
    </message>
    <message>
      <source>&amp;Quit</source>
      <translation>&amp;Quitter</translation>
    </message>
    <message>
      <source>&amp;Redo</source>
      <translation>&amp;Rétablir</translation>
    </message>
    <message>
      <source>&amp;Redo {step}</source>
      <translation>&amp;Rétablir : {step}</translation>
    </message>
    <message>
      <source>&amp;Reset the 3-D view</source>
      <translation>Réinitialiser la &amp;vue 3D</translation>
    </message>
    <message>
      <source>&amp;Restore</source>
      <translation>&amp;Restaurer</translation>
    </message>
    <message>
      <source>&amp;Save</source>
      <translation>&amp;Enregistrer</translation>
    </message>
    <message>
      <source>&amp;Scores</source>
      <translation>&amp;Scores</translation>
    </message>
    <message>
      <source>&amp;Show all labels</source>
      <translation>&amp;Montrer toutes les étiquettes</translation>
    </message>
    <message>
      <source>&amp;Show me, or start again</source>
      <translation>&amp;Montrer, ou recommencer</translation>
    </message>
    <message>
      <source>&amp;System</source>
      <translation>&amp;Système</translation>
    </message>
    <message>
      <source>&amp;Table</source>
      <translation>&amp;Tableau</translation>
    </message>
    <message>
      <source>&amp;Tools</source>
      <translation>&amp;Outils</translation>
    </message>
    <message>
      <source>&amp;Transparent ground</source>
      <translation>Fond &amp;transparent</translation>
    </message>
    <message>
      <source>&amp;Tune for me</source>
      <translation>&amp;Régler pour moi</translation>
    </message>
    <message>
      <source>&amp;Undo</source>
      <translation>Ann&amp;uler</translation>
    </message>
    <message>
      <source>&amp;Undo {step}</source>
      <translation>Ann&amp;uler : {step}</translation>
    </message>
    <message>
      <source>&amp;View</source>
      <translation>&amp;Affichage</translation>
    </message>
    <message>
      <source>&amp;Words</source>
      <translation>&amp;Mots</translation>
    </message>
    <message>
      <source>&amp;Work out γ and the scaling from the points</source>
      <translation>&amp;Déduire γ et l’échelle des points</translation>
    </message>
    <message>
      <source>0, to rounding</source>
      <translation>0, aux arrondis près</translation>
    </message>
    <message>
      <source>1 to 9</source>
      <translation>1 à 9</translation>
    </message>
    <message>
      <source>3-D &amp;lift</source>
      <translation>Vue &amp;3D</translation>
    </message>
    <message>
      <source>A GIF cannot be partly transparent. Choose WebP, or a light or dark ground.</source>
      <translation>Un GIF ne peut pas être semi-transparent. Choisissez WebP, ou un fond clair ou sombre.</translation>
    </message>
    <message>
      <source>A LIBSVM model does not say with which C or ν it was fitted.</source>
      <translation>Un modèle LIBSVM n’indique pas le C ou le ν de son apprentissage.</translation>
    </message>
    <message>
      <source>A bump that ends: far points have no influence at all.</source>
      <translation>Une bosse à support borné : les points lointains n’ont aucune influence.</translation>
    </message>
    <message>
      <source>A bump that fades slowly.</source>
      <translation>Une bosse qui décroît lentement.</translation>
    </message>
    <message>
      <source>A callable or precomputed kernel cannot be saved: a model file holds no code, so it could not work the kernel out on new rows. Use a named kernel.</source>
      <translation>Un noyau précalculé ou donné par une fonction ne s’enregistre pas : sans code, un fichier de modèle ne pourrait pas le calculer sur de nouvelles lignes. Prenez un noyau nommé.</translation>
    </message>
    <message>
      <source>A callable or precomputed kernel cannot be shown: the window needs the kernel's formula, to work it out anywhere in the plane and to save it. Use a named kernel.</source>
      <translation>Un noyau précalculé ou donné par une fonction ne s’affiche pas : il faut sa formule pour le calculer dans tout le plan et l’enregistrer. Prenez un noyau nommé.</translation>
    </message>
    <message>
      <source>A figure's name ends in {still}, and an animation's in {moving}.</source>
      <translation>Le nom d’une figure se termine par {still}, et celui d’une animation par {moving}.</translation>
    </message>
    <message>
      <source>A figure's side is at most {most} inches. Make it smaller.</source>
      <translation>Le côté d’une figure mesure au plus {most} pouces. Réduisez-la.</translation>
    </message>
    <message>
      <source>A halo's area grows with how far f(x) falls below 0.</source>
      <translation>L’aire du halo croît à mesure que f(x) descend sous 0.</translation>
    </message>
    <message>
      <source>A kernel of your own.</source>
      <translation>Votre propre noyau.</translation>
    </message>
    <message>
      <source>A kernel: sums and products of named kernels, such as rbf(gamma=2), and expressions in r (the distance) and dot.
A map: z = an expression in x and y.
Both take + − * / ^, exp, log, sqrt, abs, sin, cos and tanh.</source>
      <translation>Un noyau : sommes et produits de noyaux nommés, comme rbf(gamma=2), et expressions en r (la distance) et dot.
Un plongement : z = une expression en x et y.
Tous deux acceptent + − * / ^, exp, log, sqrt, abs, sin, cos et tanh.</translation>
    </message>
    <message>
      <source>A lift needs exactly two features, and the data has {count}.</source>
      <translation>Un plongement demande exactement deux variables, et les données en ont {count}.</translation>
    </message>
    <message>
      <source>A line's cost</source>
      <translation>Coût d’une droite</translation>
    </message>
    <message>
      <source>A network may have up to {most:,} weights. Use fewer neurons, or PCA.</source>
      <translation>Un réseau a au plus {most:,} poids. Prenez moins de neurones, ou une ACP.</translation>
    </message>
    <message>
      <source>A new point to drag: the kernel round it, and each support vector's share of its f(x)</source>
      <translation>Un nouveau point à déplacer : le noyau autour de lui, et la part de chaque vecteur de support dans son f(x)</translation>
    </message>
    <message>
      <source>A plane after a lift of your own.</source>
      <translation>Un plan, après votre propre plongement.</translation>
    </message>
    <message>
      <source>A plane after a lift onto a bowl.</source>
      <translation>Un plan, après plongement sur un paraboloïde.</translation>
    </message>
    <message>
      <source>A plane after a lift onto a cone. It equals (s·t)².</source>
      <translation>Un plan, après plongement sur un cône. Il vaut (s·t)².</translation>
    </message>
    <message>
      <source>A plane after a lift onto a saddle.</source>
      <translation>Un plan, après plongement sur une selle.</translation>
    </message>
    <message>
      <source>A pointed bump round each support vector.</source>
      <translation>Une bosse pointue autour de chaque vecteur de support.</translation>
    </message>
    <message>
      <source>A precomputed kernel is for the Python estimators only. Choose a named kernel.</source>
      <translation>Un noyau précalculé est réservé aux estimateurs Python. Choisissez un noyau nommé.</translation>
    </message>
    <message>
      <source>A precomputed kernel matrix must be square, not {shape}.</source>
      <translation>La matrice d’un noyau précalculé doit être carrée, et non {shape}.</translation>
    </message>
    <message>
      <source>A prediction is too large to be a number. Check these rows, and the model.</source>
      <translation>Une prédiction est trop grande pour être représentée. Vérifiez ces lignes et le modèle.</translation>
    </message>
    <message>
      <source>A projection of the rows. This kernel's model cannot be drawn on it.</source>
      <translation>Une projection des lignes. Le modèle de ce noyau ne peut pas y être tracé.</translation>
    </message>
    <message>
      <source>A regression has no lift: its curve already is f(x).</source>
      <translation>Une régression n’a pas de plongement : sa courbe est déjà f(x).</translation>
    </message>
    <message>
      <source>A scheduler needs Dask. Install it with: pip install "svmstudio[cluster]"</source>
      <translation>Un ordonnanceur demande Dask. Pour l’installer : pip install "svmstudio[cluster]"</translation>
    </message>
    <message>
      <source>A slide</source>
      <translation>Une diapositive</translation>
    </message>
    <message>
      <source>A smooth bump round each support vector.</source>
      <translation>Une bosse lisse autour de chaque vecteur de support.</translation>
    </message>
    <message>
      <source>A soft step, as in a neuron. Not always a true kernel.</source>
      <translation>Un seuil doux, comme dans un neurone. Pas toujours un vrai noyau.</translation>
    </message>
    <message>
      <source>A spline takes one feature, and the data has {count:,}. Kernel ridge regression takes any number.</source>
      <translation>Une spline prend une seule variable, et les données en ont {count:,}. La régression ridge à noyau n’a pas cette limite.</translation>
    </message>
    <message>
      <source>A straight boundary.</source>
      <translation>Une frontière droite.</translation>
    </message>
    <message>
      <source>A support vector machine in which ν sets the share of points that may have slack.</source>
      <translation>Un SVM où ν fixe la part des points qui peuvent enfreindre la marge.</translation>
    </message>
    <message>
      <source>A support vector machine that puts a price C on slack.</source>
      <translation>Un SVM qui fait payer les écarts au prix C.</translation>
    </message>
    <message>
      <source>A sweep of C</source>
      <translation>Balayage de C</translation>
    </message>
    <message>
      <source>A sweep of γ</source>
      <translation>Balayage de γ</translation>
    </message>
    <message>
      <source>A sweep runs between two different numbers above 0, such as 0.01 and 100.</source>
      <translation>Un balayage va d’un nombre positif à un autre, par exemple de 0,01 à 100.</translation>
    </message>
    <message>
      <source>A table of {rows:,} × {columns:,}</source>
      <translation>Tableau de {rows:,} × {columns:,}</translation>
    </message>
    <message>
      <source>A table's task is chosen as it is read: see Data, How the table was read.</source>
      <translation>La tâche d’un tableau se choisit à sa lecture : voir Données, Lecture du tableau.</translation>
    </message>
    <message>
      <source>A title has at most {most} characters.</source>
      <translation>Un titre compte au plus {most} caractères.</translation>
    </message>
    <message>
      <source>A tree has no lift: it cuts the plane itself into boxes.</source>
      <translation>Un arbre n’a pas de plongement : il découpe le plan lui-même en rectangles.</translation>
    </message>
    <message>
      <source>A turn of the 3-D view</source>
      <translation>Un tour de la vue 3D</translation>
    </message>
    <message>
      <source>A web page</source>
      <translation>Une page web</translation>
    </message>
    <message>
      <source>A weight must be a number from 0 to 1e12, not {value}.</source>
      <translation>Un poids est un nombre de 0 à 1e12, et non {value}.</translation>
    </message>
    <message>
      <source>About</source>
      <translation>À propos</translation>
    </message>
    <message>
      <source>Accuracy on all points, labelled or not</source>
      <translation>Exactitude sur tous les points, étiquetés ou non</translation>
    </message>
    <message>
      <source>Accuracy on the points whose labels are hidden. In real use it could not be known.</source>
      <translation>Exactitude sur les points dont l’étiquette est cachée. En pratique, on ne la connaîtrait pas.</translation>
    </message>
    <message>
      <source>Accuracy on the test rows</source>
      <translation>Exactitude sur les lignes de test</translation>
    </message>
    <message>
      <source>Accuracy, %</source>
      <translation>Exactitude, %</translation>
    </message>
    <message>
      <source>Across</source>
      <translation>Abscisse</translation>
    </message>
    <message>
      <source>Active learning</source>
      <translation>Apprentissage actif</translation>
    </message>
    <message>
      <source>Active learning needs points of at least two classes.</source>
      <translation>L’apprentissage actif demande des points d’au moins deux classes.</translation>
    </message>
    <message>
      <source>Actual</source>
      <translation>Réel</translation>
    </message>
    <message>
      <source>Actual − predicted</source>
      <translation>Réel − prédit</translation>
    </message>
    <message>
      <source>Actual − predicted, and the tube</source>
      <translation>Réel − prédit, et le tube</translation>
    </message>
    <message>
      <source>Add a plot</source>
      <translation>Ajouter un graphique</translation>
    </message>
    <message>
      <source>Add a point</source>
      <translation>Ajouter un point</translation>
    </message>
    <message>
      <source>Add a point in the middle of the view, and type its coordinates.</source>
      <translation>Ajouter un point au centre de la vue, puis saisir ses coordonnées.</translation>
    </message>
    <message>
      <source>Add class</source>
      <translation>Ajouter une classe</translation>
    </message>
    <message>
      <source>Add point</source>
      <translation>Ajouter un point</translation>
    </message>
    <message>
      <source>After {count:,} step the descent is still short of the lowest cost. Allow more steps, or bring η nearer to its limit of {limit}.</source>
      <translation>Après {count:,} pas, la descente n’a pas atteint le coût minimal. Autorisez plus de pas, ou rapprochez η de sa limite, {limit}.</translation>
    </message>
    <message>
      <source>After {count:,} steps the descent is still short of the lowest cost. Allow more steps, or bring η nearer to its limit of {limit}.</source>
      <translation>Après {count:,} pas, la descente n’a pas atteint le coût minimal. Autorisez plus de pas, ou rapprochez η de sa limite, {limit}.</translation>
    </message>
    <message>
      <source>All classes</source>
      <translation>Toutes les classes</translation>
    </message>
    <message>
      <source>All files</source>
      <translation>Tous les fichiers</translation>
    </message>
    <message>
      <source>All files (*)</source>
      <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
      <source>Along f(x)</source>
      <translation>Selon f(x)</translation>
    </message>
    <message>
      <source>Also left out: {names}.</source>
      <translation>Également écartées : {names}.</translation>
    </message>
    <message>
      <source>Always answering the largest class: {score}</source>
      <translation>En répondant toujours la classe majoritaire : {score}</translation>
    </message>
    <message>
      <source>Always answering the mean: {score}</source>
      <translation>En répondant toujours la moyenne : {score}</translation>
    </message>
    <message>
      <source>An animation has from 2 to {most} frames.</source>
      <translation>Une animation compte de 2 à {most} images.</translation>
    </message>
    <message>
      <source>An animation lasts from 0.1 to 600 seconds.</source>
      <translation>Une animation dure de 0,1 à 600 secondes.</translation>
    </message>
    <message>
      <source>An image's size is from 2 to {most} pixels, not {size}.</source>
      <translation>La taille d’une image va de 2 à {most} pixels, et non {size}.</translation>
    </message>
    <message>
      <source>An orthogonal projection of feature space</source>
      <translation>Projection orthogonale de l’espace de redescription</translation>
    </message>
    <message>
      <source>An orthogonal projection of the kernel's own feature space, for any positive kernel.</source>
      <translation>Une projection orthogonale de l’espace de redescription du noyau, pour tout noyau positif.</translation>
    </message>
    <message>
      <source>Animation: {name}</source>
      <translation>Animation : {name}</translation>
    </message>
    <message>
      <source>Anomaly detection</source>
      <translation>Détection d’anomalies</translation>
    </message>
    <message>
      <source>Anomaly detection has no right answers, and so no score to tune. Set nu to the share of outliers that you expect.</source>
      <translation>Sans bonnes réponses, la détection d’anomalies n’a pas de score à optimiser. Donnez à nu la part d’anomalies attendue.</translation>
    </message>
    <message>
      <source>Anomaly detection: draw an envelope round the usual points.</source>
      <translation>Détection d’anomalies : tracer une enveloppe autour des points ordinaires.</translation>
    </message>
    <message>
      <source>Arrays must all be of one size. Give pictures of other sizes as Pillow images.</source>
      <translation>Les tableaux doivent avoir la même taille. Donnez les images d’autres tailles comme images Pillow.</translation>
    </message>
    <message>
      <source>Arrow keys</source>
      <translation>Flèches</translation>
    </message>
    <message>
      <source>Ask for the &amp;next label</source>
      <translation>Demander l’étiquette &amp;suivante</translation>
    </message>
    <message>
      <source>Ask its label</source>
      <translation>Étiqueter</translation>
    </message>
    <message>
      <source>Asks of one feature at a time whether it is below a threshold.</source>
      <translation>Compare une variable à la fois à un seuil.</translation>
    </message>
    <message>
      <source>At most this share of the points has slack; at least this share is support vectors.</source>
      <translation>Au plus cette part des points enfreint la marge ; au moins cette part est vecteur de support.</translation>
    </message>
    <message>
      <source>At {font:.3g} points the text is too small for a figure so large. Enlarge it.</source>
      <translation>À {font:.3g} points, le texte est trop petit pour une si grande figure. Agrandissez-le.</translation>
    </message>
    <message>
      <source>At {font:.3g} points the text leaves the picture no room. Make the figure larger or the font smaller, or leave out the legend.</source>
      <translation>À {font:.3g} points, le texte ne laisse pas de place au dessin. Agrandissez la figure, réduisez la police ou retirez la légende.</translation>
    </message>
    <message>
      <source>Automatic</source>
      <translation>Automatique</translation>
    </message>
    <message>
      <source>Automatic standardises numbers, gives pixels one common scale and keeps sparse data sparse. Gaps are filled, categories coded and words weighted by TF-IDF in every case.</source>
      <translation>Le mode automatique centre et réduit les nombres, donne aux pixels une échelle commune et garde creuses les données creuses. Dans tous les cas, les manques sont comblés, les catégories codées et les mots pondérés par TF-IDF.</translation>
    </message>
    <message>
      <source>Balance the classes</source>
      <translation>Équilibrer les classes</translation>
    </message>
    <message>
      <source>Band</source>
      <translation>Bande</translation>
    </message>
    <message>
      <source>Bar</source>
      <translation>Barre verticale</translation>
    </message>
    <message>
      <source>Best cell</source>
      <translation>Meilleure case</translation>
    </message>
    <message>
      <source>Best cell. {finding}</source>
      <translation>Meilleure case. {finding}</translation>
    </message>
    <message>
      <source>Blank</source>
      <translation>Espace</translation>
    </message>
    <message>
      <source>Blobs, 12 classes</source>
      <translation>Nuages, 12 classes</translation>
    </message>
    <message>
      <source>Blobs, 5 classes</source>
      <translation>Nuages, 5 classes</translation>
    </message>
    <message>
      <source>Boundaries</source>
      <translation>Frontières</translation>
    </message>
    <message>
      <source>Boundary</source>
      <translation>Frontière</translation>
    </message>
    <message>
      <source>Bounded SVs</source>
      <translation>VS bornés</translation>
    </message>
    <message>
      <source>Breast cancer</source>
      <translation>Cancer du sein</translation>
    </message>
    <message>
      <source>Brush over points to erase them.</source>
      <translation>Passez sur des points pour les effacer.</translation>
    </message>
    <message>
      <source>Brush over points to give them the chosen class (right button: the other class).</source>
      <translation>Passez sur des points pour leur donner la classe choisie (bouton droit : l’autre classe).</translation>
    </message>
    <message>
      <source>Brush over points to give them the chosen class.</source>
      <translation>Passez sur des points pour leur donner la classe choisie.</translation>
    </message>
    <message>
      <source>By class: {shares}.</source>
      <translation>Par classe : {shares}.</translation>
    </message>
    <message>
      <source>C must be a finite number above 0, not {value}.</source>
      <translation>C doit être un nombre fini supérieur à 0, et non {value}.</translation>
    </message>
    <message>
      <source>C&amp;aption</source>
      <translation>&amp;Notes</translation>
    </message>
    <message>
      <source>C-SVC</source>
      <translation>C-SVC</translation>
    </message>
    <message>
      <source>CSV table</source>
      <translation>Tableau CSV</translation>
    </message>
    <message>
      <source>Cancel</source>
      <translation>Annuler</translation>
    </message>
    <message>
      <source>Cancelled. The cells that were finished can still be used.</source>
      <translation>Annulé. Les cases terminées restent utilisables.</translation>
    </message>
    <message>
      <source>Case</source>
      <translation>Cas</translation>
    </message>
    <message>
      <source>Category</source>
      <translation>Catégorie</translation>
    </message>
    <message>
      <source>Chance</source>
      <translation>Hasard</translation>
    </message>
    <message>
      <source>Change class weights</source>
      <translation>Changer les poids des classes</translation>
    </message>
    <message>
      <source>Change kernel</source>
      <translation>Changer de noyau</translation>
    </message>
    <message>
      <source>Change learner</source>
      <translation>Changer d’algorithme</translation>
    </message>
    <message>
      <source>Change task</source>
      <translation>Changer de tâche</translation>
    </message>
    <message>
      <source>Change the grid</source>
      <translation>Modifier la grille</translation>
    </message>
    <message>
      <source>Change the preparation</source>
      <translation>Modifier le prétraitement</translation>
    </message>
    <message>
      <source>Change the scaling</source>
      <translation>Changer d’échelle</translation>
    </message>
    <message>
      <source>Change the test set</source>
      <translation>Modifier l’ensemble de test</translation>
    </message>
    <message>
      <source>Change voting</source>
      <translation>Changer de vote</translation>
    </message>
    <message>
      <source>Change {name}</source>
      <translation>Modifier {name}</translation>
    </message>
    <message>
      <source>Check an exercise</source>
      <translation>Vérifier un exercice</translation>
    </message>
    <message>
      <source>Checked on made-up rows ({count:,}) with {runtime}.</source>
      <translation>Vérifié sur des lignes fictives ({count:,}) avec {runtime}.</translation>
    </message>
    <message>
      <source>Checked on the support vectors ({count:,}) with {runtime}.</source>
      <translation>Vérifié sur les vecteurs de support ({count:,}) avec {runtime}.</translation>
    </message>
    <message>
      <source>Checked on {count:,} rows with {runtime}.</source>
      <translation>Vérifié sur {count:,} lignes avec {runtime}.</translation>
    </message>
    <message>
      <source>Checked on {count} row with {runtime}.</source>
      <translation>Vérifié sur {count} ligne avec {runtime}.</translation>
    </message>
    <message>
      <source>Checkerboard</source>
      <translation>Damier</translation>
    </message>
    <message>
      <source>Chi-squared</source>
      <translation>Khi-deux</translation>
    </message>
    <message>
      <source>Choose File → New, and type the points in the Table (T). Inside (I) gives each α, w and b. For a hard margin, make C large.</source>
      <translation>Choisissez Fichier → Nouveau, et tapez les points dans le Tableau (T). Intérieur (I) donne chaque α, w et b. Pour une marge dure, prenez un grand C.</translation>
    </message>
    <message>
      <source>Choose a plot</source>
      <translation>Choisir un graphique</translation>
    </message>
    <message>
      <source>Choose another if accented letters look wrong.</source>
      <translation>Choisissez-en un autre si les accents s’affichent mal.</translation>
    </message>
    <message>
      <source>Choose the linear kernel, on points to classify.</source>
      <translation>Choisissez le noyau linéaire, sur des points à classer.</translation>
    </message>
    <message>
      <source>Choose the next plot</source>
      <translation>Choisir le graphique suivant</translation>
    </message>
    <message>
      <source>Circles</source>
      <translation>Cercles</translation>
    </message>
    <message>
      <source>Class</source>
      <translation>Classe</translation>
    </message>
    <message>
      <source>Class of new points</source>
      <translation>Classe des nouveaux points</translation>
    </message>
    <message>
      <source>Classes</source>
      <translation>Classes</translation>
    </message>
    <message>
      <source>Classification</source>
      <translation>Classification</translation>
    </message>
    <message>
      <source>Classification needs at least two classes, and the data has only one class with weight.</source>
      <translation>Une classification demande au moins deux classes, et une seule a un poids non nul.</translation>
    </message>
    <message>
      <source>Classification: tell classes apart.</source>
      <translation>Classification : distinguer des classes.</translation>
    </message>
    <message>
      <source>Classify</source>
      <translation>Classer</translation>
    </message>
    <message>
      <source>Click</source>
      <translation>Clic</translation>
    </message>
    <message>
      <source>Click a cell to load its model.</source>
      <translation>Cliquez sur une case pour charger son modèle.</translation>
    </message>
    <message>
      <source>Click a cell, or select two points.</source>
      <translation>Choisissez une case, ou deux points.</translation>
    </message>
    <message>
      <source>Click a plot's title to change its model, or twice to see it alone.</source>
      <translation>Un clic sur un titre : changer ce modèle. Deux : le voir seul.</translation>
    </message>
    <message>
      <source>Click on the plot to add points.</source>
      <translation>Cliquez sur le graphique pour ajouter des points.</translation>
    </message>
    <message>
      <source>Click or drag a box to select rows.</source>
      <translation>Cliquez ou tracez un cadre pour sélectionner des lignes.</translation>
    </message>
    <message>
      <source>Click to add a point (right button: the other class), or drag one.</source>
      <translation>Cliquez pour ajouter un point (bouton droit : l’autre classe), ou déplacez-en un.</translation>
    </message>
    <message>
      <source>Click to add a point, or drag one.</source>
      <translation>Cliquez pour ajouter un point, ou déplacez-en un.</translation>
    </message>
    <message>
      <source>Click to add points, and drag them: the model follows. Each entry of the legend is a switch.</source>
      <translation>Cliquez pour ajouter des points, et déplacez-les : le modèle suit. Chaque entrée de la légende est un interrupteur.</translation>
    </message>
    <message>
      <source>Click to show or hide.</source>
      <translation>Cliquez pour afficher ou masquer.</translation>
    </message>
    <message>
      <source>Close</source>
      <translation>Fermer</translation>
    </message>
    <message>
      <source>Coefficients</source>
      <translation>Coefficients</translation>
    </message>
    <message>
      <source>Column</source>
      <translation>Colonne</translation>
    </message>
    <message>
      <source>Column "{column}" mixes numbers and text, and was read as categories.</source>
      <translation>La colonne « {column} » mêle nombres et texte : elle a été lue comme des catégories.</translation>
    </message>
    <message>
      <source>Column "{column}" was brought to the scale of training, on which 100% is {whole}.</source>
      <translation>La colonne « {column} » a été ramenée à l’échelle de l’apprentissage, où 100 % vaut {whole}.</translation>
    </message>
    <message>
      <source>Column "{column}" was taken as the target. If it is not, choose another (--target).</source>
      <translation>La colonne « {column} » a été prise pour cible. Si ce n’est pas la bonne, choisissez-en une autre (--target).</translation>
    </message>
    <message>
      <source>Column "{name}" has categories that training never saw: {unseen}. The model knows {known}. Correct them, leave those cells empty, or train on rows that have them.</source>
      <translation>La colonne « {name} » a des catégories absentes de l’apprentissage : {unseen}. Le modèle connaît {known}. Corrigez-les, videz ces cellules, ou apprenez sur des lignes qui les contiennent.</translation>
    </message>
    <message>
      <source>Column "{name}" has values too large to compute with. Give it in a larger unit, or leave it out.</source>
      <translation>Les valeurs de la colonne « {name} » sont trop grandes pour le calcul. Prenez une unité plus grande, ou écartez-la.</translation>
    </message>
    <message>
      <source>Column "{name}" holds NaN, which could be a gap or what pandas made of the category "{level}". Read the file with keep_default_na=False, or give a gap as an empty text.</source>
      <translation>La colonne « {name} » contient NaN, qui peut être une valeur manquante ou ce que pandas a fait de la catégorie « {level} ». Lisez le fichier avec keep_default_na=False, ou donnez un texte vide pour une valeur manquante.</translation>
    </message>
    <message>
      <source>Column "{name}" holds a gap, NaN or infinity, which this model cannot fill in. Give a number.</source>
      <translation>La colonne « {name} » contient un manque, NaN ou l’infini, que ce modèle ne sait pas combler. Donnez un nombre.</translation>
    </message>
    <message>
      <source>Column "{name}" holds infinity. Correct it, or leave the cell empty.</source>
      <translation>La colonne « {name} » contient l’infini. Corrigez la cellule, ou videz-la.</translation>
    </message>
    <message>
      <source>Column "{name}" {reason}, and was left out.</source>
      <translation>La colonne « {name} » {reason} : elle a été écartée.</translation>
    </message>
    <message>
      <source>Column of text</source>
      <translation>Colonne de texte</translation>
    </message>
    <message>
      <source>Columns</source>
      <translation>Colonnes</translation>
    </message>
    <message>
      <source>Columns were matched by position: {names}.</source>
      <translation>Les colonnes ont été appariées par position : {names}.</translation>
    </message>
    <message>
      <source>Comma</source>
      <translation>Virgule</translation>
    </message>
    <message>
      <source>Comma, 1,5</source>
      <translation>Virgule : 1,5</translation>
    </message>
    <message>
      <source>Compare kernels and parameters by cross-validation, and load the best model.</source>
      <translation>Comparer noyaux et paramètres par validation croisée, et charger le meilleur modèle.</translation>
    </message>
    <message>
      <source>Compiling the engine for this computer: once only, for a minute or so. You can already draw.</source>
      <translation>Compilation du moteur pour cet ordinateur : une seule fois, en une minute environ. Vous pouvez déjà dessiner.</translation>
    </message>
    <message>
      <source>Component {number}</source>
      <translation>Composante {number}</translation>
    </message>
    <message>
      <source>Confirming the best few on all rows.</source>
      <translation>Confirmation des meilleurs sur toutes les lignes.</translation>
    </message>
    <message>
      <source>Confusion matrix</source>
      <translation>Matrice de confusion</translation>
    </message>
    <message>
      <source>Confusion matrix, margins, ROC and precision-recall curves</source>
      <translation>Matrice de confusion, marges, courbes ROC et précision-rappel</translation>
    </message>
    <message>
      <source>Confusion matrix: {right:,} of {rows} right</source>
      <translation>Confusion : {right:,} justes sur {rows}</translation>
    </message>
    <message>
      <source>Convergence</source>
      <translation>Convergence</translation>
    </message>
    <message>
      <source>Coordinates must be finite numbers no larger than {most:g}: NaN and infinity cannot be drawn.</source>
      <translation>Les coordonnées doivent être finies et ne pas dépasser {most:g} : NaN et l’infini ne se dessinent pas.</translation>
    </message>
    <message>
      <source>Copy</source>
      <translation>Copier</translation>
    </message>
    <message>
      <source>Copy the whole table, with every digit, to paste into a spreadsheet.</source>
      <translation>Copier tout le tableau, avec tous les chiffres, pour le coller dans un tableur.</translation>
    </message>
    <message>
      <source>Copying the figure</source>
      <translation>Copie de la figure</translation>
    </message>
    <message>
      <source>Corrects a line at each mistake. It stops at any line that separates, however narrowly.</source>
      <translation>Corrige une droite à chaque erreur. S’arrête à la première qui sépare, même de justesse.</translation>
    </message>
    <message>
      <source>Correlation</source>
      <translation>Corrélation</translation>
    </message>
    <message>
      <source>Cosine</source>
      <translation>Cosinus</translation>
    </message>
    <message>
      <source>Cost</source>
      <translation>Coût</translation>
    </message>
    <message>
      <source>Cost J = {cost}</source>
      <translation>Coût J = {cost}</translation>
    </message>
    <message>
      <source>Cross-validate every C, λ or depth with every value of the kernel's own parameter.</source>
      <translation>Évaluer par validation croisée chaque C, λ ou profondeur avec chaque valeur du paramètre du noyau.</translation>
    </message>
    <message>
      <source>Cross-validated scores will appear here.</source>
      <translation>Les scores de validation croisée s’afficheront ici.</translation>
    </message>
    <message>
      <source>Cross-validation needs at least 2 folds, not {count}.</source>
      <translation>La validation croisée demande au moins 2 plis, et non {count}.</translation>
    </message>
    <message>
      <source>Ctrl+Right, Ctrl+Left</source>
      <translation>Ctrl+Droite, Ctrl+Gauche</translation>
    </message>
    <message>
      <source>Cubic pieces between them</source>
      <translation>Arcs cubiques entre eux</translation>
    </message>
    <message>
      <source>Cubic smoothing spline</source>
      <translation>Spline cubique de lissage</translation>
    </message>
    <message>
      <source>Curve</source>
      <translation>Courbe</translation>
    </message>
    <message>
      <source>Curves of the chosen degree.</source>
      <translation>Des courbes du degré choisi.</translation>
    </message>
    <message>
      <source>Dark</source>
      <translation>Sombre</translation>
    </message>
    <message>
      <source>Dashed: the constraint line.</source>
      <translation>Tirets : la contrainte.</translation>
    </message>
    <message>
      <source>Data</source>
      <translation>Données</translation>
    </message>
    <message>
      <source>Date</source>
      <translation>Date</translation>
    </message>
    <message>
      <source>Dates</source>
      <translation>Dates</translation>
    </message>
    <message>
      <source>Day first</source>
      <translation>Jour d’abord</translation>
    </message>
    <message>
      <source>Decimals</source>
      <translation>Décimales</translation>
    </message>
    <message>
      <source>Decision tree</source>
      <translation>Arbre de décision</translation>
    </message>
    <message>
      <source>Degree</source>
      <translation>Degré</translation>
    </message>
    <message>
      <source>Depth</source>
      <translation>Profondeur</translation>
    </message>
    <message>
      <source>Detect</source>
      <translation>Détecter</translation>
    </message>
    <message>
      <source>Diabetes progression</source>
      <translation>Évolution du diabète</translation>
    </message>
    <message>
      <source>Dismiss</source>
      <translation>Masquer</translation>
    </message>
    <message>
      <source>Drag a box round points, then drag one of them to move all.</source>
      <translation>Encadrez des points, puis faites glisser l’un d’eux pour les déplacer tous.</translation>
    </message>
    <message>
      <source>Drag a line of your own, and compare it with the optimum</source>
      <translation>Placez votre propre droite, et comparez-la à l’optimum</translation>
    </message>
    <message>
      <source>Drag a point</source>
      <translation>Glisser un point</translation>
    </message>
    <message>
      <source>Drag the ground</source>
      <translation>Glisser le fond</translation>
    </message>
    <message>
      <source>Drag the two handles. Your line gets the band that suits it best.</source>
      <translation>Déplacez les deux poignées. Votre droite reçoit sa meilleure bande.</translation>
    </message>
    <message>
      <source>Drag to pan. The wheel zooms, with any tool.</source>
      <translation>Faites glisser pour déplacer la vue. La molette zoome, avec tout outil.</translation>
    </message>
    <message>
      <source>Drag to spray points (right button: the other class).</source>
      <translation>Faites glisser pour semer des points (bouton droit : l’autre classe).</translation>
    </message>
    <message>
      <source>Drag to spray points.</source>
      <translation>Faites glisser pour semer des points.</translation>
    </message>
    <message>
      <source>Draw</source>
      <translation>Placer</translation>
    </message>
    <message>
      <source>Drawing…</source>
      <translation>Tracé…</translation>
    </message>
    <message>
      <source>Dual</source>
      <translation>Dual</translation>
    </message>
    <message>
      <source>Dual meets primal</source>
      <translation>Le dual rejoint le primal</translation>
    </message>
    <message>
      <source>Dual: max</source>
      <translation>Dual : max</translation>
    </message>
    <message>
      <source>Duality gap</source>
      <translation>Saut de dualité</translation>
    </message>
    <message>
      <source>Duration</source>
      <translation>Durée</translation>
    </message>
    <message>
      <source>Each bar is f, less f with that word left out. They do not add up to f.</source>
      <translation>Chaque barre vaut f, moins f sans ce mot. Leur somme n’est pas f.</translation>
    </message>
    <message>
      <source>Each class needs a name of its own.</source>
      <translation>Chaque classe doit avoir son propre nom.</translation>
    </message>
    <message>
      <source>Each line of {file} was read as one text.</source>
      <translation>Chaque ligne de {file} a été lue comme un texte.</translation>
    </message>
    <message>
      <source>Each machine has a run of its own. Choose one, under “Show” or with --machine.</source>
      <translation>Chaque machine a sa propre résolution. Choisissez-en une, sous « Afficher » ou avec --machine.</translation>
    </message>
    <message>
      <source>Each machine has its own plane. Pick one under “Show” in the window.</source>
      <translation>Chaque machine a son propre plan. Choisissez-en une sous « Afficher », dans la fenêtre.</translation>
    </message>
    <message>
      <source>Each name must have a column of cells, all of one length. For one row, give a list of one dict.</source>
      <translation>Chaque nom doit avoir une colonne de cellules, toutes de même longueur. Pour une seule ligne, donnez une liste d’un seul dict.</translation>
    </message>
    <message>
      <source>Each plot is a slice of its model through the principal plane, or two columns.</source>
      <translation>Chaque graphique est une coupe de son modèle selon le plan principal, ou deux colonnes.</translation>
    </message>
    <message>
      <source>Each support vector's share</source>
      <translation>Part de chaque vecteur de support</translation>
    </message>
    <message>
      <source>Each word's exact part of f. Together they give {words}, and the rest {rest}.</source>
      <translation>La part exacte de chaque mot dans f. Ensemble, ils donnent {words}, et le reste {rest}.</translation>
    </message>
    <message>
      <source>Edges f ± ε</source>
      <translation>Bords f ± ε</translation>
    </message>
    <message>
      <source>Edit class</source>
      <translation>Modifier la classe</translation>
    </message>
    <message>
      <source>Edit point</source>
      <translation>Modifier le point</translation>
    </message>
    <message>
      <source>Edit points</source>
      <translation>Modifier les points</translation>
    </message>
    <message>
      <source>Edit the class</source>
      <translation>Modifier la classe</translation>
    </message>
    <message>
      <source>Eigenvalues on {count} points</source>
      <translation>Valeurs propres sur {count} points</translation>
    </message>
    <message>
      <source>Encoding</source>
      <translation>Encodage</translation>
    </message>
    <message>
      <source>End active learning, and train on every label again.</source>
      <translation>Terminer l’apprentissage actif, et réapprendre sur toutes les étiquettes.</translation>
    </message>
    <message>
      <source>End of the sweep</source>
      <translation>Fin du balayage</translation>
    </message>
    <message>
      <source>Enter</source>
      <translation>Entrée</translation>
    </message>
    <message>
      <source>Envelope</source>
      <translation>Enveloppe</translation>
    </message>
    <message>
      <source>Erase</source>
      <translation>Effacer</translation>
    </message>
    <message>
      <source>Erase all &amp;points</source>
      <translation>Effacer tous les &amp;points</translation>
    </message>
    <message>
      <source>Erase all points</source>
      <translation>Effacer tous les points</translation>
    </message>
    <message>
      <source>Erase points</source>
      <translation>Effacer des points</translation>
    </message>
    <message>
      <source>Errors of {rows}</source>
      <translation>Erreurs sur {rows}</translation>
    </message>
    <message>
      <source>Errors up to this size cost nothing.</source>
      <translation>Jusqu’à cette taille, une erreur ne coûte rien.</translation>
    </message>
    <message>
      <source>Every sample weight is zero.</source>
      <translation>Tous les poids des exemples sont nuls.</translation>
    </message>
    <message>
      <source>Explore</source>
      <translation>Explorer</translation>
    </message>
    <message>
      <source>Export a &amp;figure…</source>
      <translation>Exporter une &amp;figure…</translation>
    </message>
    <message>
      <source>Export a &amp;table</source>
      <translation>Exporter un &amp;tableau</translation>
    </message>
    <message>
      <source>Export a figure</source>
      <translation>Exporter une figure</translation>
    </message>
    <message>
      <source>Export an an&amp;imation…</source>
      <translation>Exporter une an&amp;imation…</translation>
    </message>
    <message>
      <source>Export the &amp;3-D view…</source>
      <translation>Exporter la vue &amp;3D…</translation>
    </message>
    <message>
      <source>Export the &amp;model…</source>
      <translation>Exporter le &amp;modèle…</translation>
    </message>
    <message>
      <source>Export the &amp;plot…</source>
      <translation>Exporter le &amp;graphique…</translation>
    </message>
    <message>
      <source>Export the figure</source>
      <translation>Exporter la figure</translation>
    </message>
    <message>
      <source>Export the model</source>
      <translation>Exporter le modèle</translation>
    </message>
    <message>
      <source>Export the points</source>
      <translation>Exporter les points</translation>
    </message>
    <message>
      <source>Export the predictions</source>
      <translation>Exporter les prédictions</translation>
    </message>
    <message>
      <source>Export the α table</source>
      <translation>Exporter la table des α</translation>
    </message>
    <message>
      <source>Exported {file}.</source>
      <translation>Export terminé : {file}.</translation>
    </message>
    <message>
      <source>Exporting the figure</source>
      <translation>Export de la figure</translation>
    </message>
    <message>
      <source>Exporting the model</source>
      <translation>Export du modèle</translation>
    </message>
    <message>
      <source>Export…</source>
      <translation>Exporter…</translation>
    </message>
    <message>
      <source>False positives</source>
      <translation>Faux positifs</translation>
    </message>
    <message>
      <source>Feature space</source>
      <translation>Redescription</translation>
    </message>
    <message>
      <source>Features</source>
      <translation>Variables</translation>
    </message>
    <message>
      <source>Field</source>
      <translation>Champ</translation>
    </message>
    <message>
      <source>Figure</source>
      <translation>Figure</translation>
    </message>
    <message>
      <source>File name too long</source>
      <translation>Nom de fichier trop long</translation>
    </message>
    <message>
      <source>Files of &amp;type:</source>
      <translation>Fichiers de &amp;type :</translation>
    </message>
    <message>
      <source>Files that were skipped ({count:,}): {names}.</source>
      <translation>Fichiers ignorés ({count:,}) : {names}.</translation>
    </message>
    <message>
      <source>Fill the grid with other learners, kernels, or values of one parameter.</source>
      <translation>Remplir la grille avec d’autres algorithmes, d’autres noyaux ou les valeurs d’un paramètre.</translation>
    </message>
    <message>
      <source>Find good parameters by cross-validation</source>
      <translation>Trouver de bons paramètres par validation croisée</translation>
    </message>
    <message>
      <source>First row</source>
      <translation>1re ligne</translation>
    </message>
    <message>
      <source>First rows</source>
      <translation>Premières lignes</translation>
    </message>
    <message>
      <source>Fit</source>
      <translation>Cadrer</translation>
    </message>
    <message>
      <source>Fit to data (F)</source>
      <translation>Cadrer les données (F)</translation>
    </message>
    <message>
      <source>Fits the same pipeline again. It holds all the training rows.</source>
      <translation>Réapprend la même chaîne. Contient toutes les lignes d’apprentissage.</translation>
    </message>
    <message>
      <source>Flat</source>
      <translation>À plat</translation>
    </message>
    <message>
      <source>Floating-point precision ran out. Scale the data, or lower C, gamma or the degree.</source>
      <translation>La précision des flottants est épuisée. Normalisez les données, ou baissez C, gamma ou le degré.</translation>
    </message>
    <message>
      <source>Floating-point precision ran out. Scale the data, or raise λ.</source>
      <translation>La précision des flottants est épuisée. Normalisez les données, ou augmentez λ.</translation>
    </message>
    <message>
      <source>Font size</source>
      <translation>Taille du texte</translation>
    </message>
    <message>
      <source>For counts and histograms: no feature may be negative.</source>
      <translation>Pour des comptages et des histogrammes : aucune variable ne doit être négative.</translation>
    </message>
    <message>
      <source>For svm-predict, with a range file and a label map where needed.</source>
      <translation>Pour svm-predict, avec au besoin un fichier d’échelle et une table d’étiquettes.</translation>
    </message>
    <message>
      <source>For svmstudio predict and load_model, exact to the last bit.</source>
      <translation>Pour svmstudio predict et load_model, exact au bit près.</translation>
    </message>
    <message>
      <source>Format</source>
      <translation>Format</translation>
    </message>
    <message>
      <source>Frame to preview</source>
      <translation>Image à prévisualiser</translation>
    </message>
    <message>
      <source>Frames</source>
      <translation>Images</translation>
    </message>
    <message>
      <source>Free SVs</source>
      <translation>VS libres</translation>
    </message>
    <message>
      <source>From each point to its prediction. Training makes the sum of their squares small.</source>
      <translation>De chaque point à sa prédiction. L’apprentissage réduit la somme de leurs carrés.</translation>
    </message>
    <message>
      <source>GIF animation</source>
      <translation>Animation GIF</translation>
    </message>
    <message>
      <source>Gallery</source>
      <translation>Galerie</translation>
    </message>
    <message>
      <source>Gaps</source>
      <translation>Manques</translation>
    </message>
    <message>
      <source>Gaussian (RBF)</source>
      <translation>Gaussien (RBF)</translation>
    </message>
    <message>
      <source>Getting started</source>
      <translation>Premiers pas</translation>
    </message>
    <message>
      <source>Give both ends of the sweep, or neither.</source>
      <translation>Donnez les deux bornes du balayage, ou aucune.</translation>
    </message>
    <message>
      <source>Give the selection the current c&amp;lass</source>
      <translation>Donner la c&amp;lasse courante à la sélection</translation>
    </message>
    <message>
      <source>Gives each class a probability, by softmax. Every point is needed.</source>
      <translation>Donne à chaque classe une probabilité, par softmax. Tous les points servent.</translation>
    </message>
    <message>
      <source>Gradient descent</source>
      <translation>Descente de gradient</translation>
    </message>
    <message>
      <source>Gram</source>
      <translation>Gram</translation>
    </message>
    <message>
      <source>Gram matrix and eigenvalues</source>
      <translation>Matrice de Gram et valeurs propres</translation>
    </message>
    <message>
      <source>Gram matrix of a sample of {count} of {total:,} points: {low} to {high}</source>
      <translation>Matrice de Gram, {count} points sur {total:,} : de {low} à {high}</translation>
    </message>
    <message>
      <source>Gram matrix of all {count} points: {low} to {high}</source>
      <translation>Matrice de Gram des {count} points : de {low} à {high}</translation>
    </message>
    <message>
      <source>Gram matrix of {count} points</source>
      <translation>Matrice de Gram de {count} points</translation>
    </message>
    <message>
      <source>Grey: the box 0 ≤ α ≤ C.</source>
      <translation>Gris : la boîte 0 ≤ α ≤ C.</translation>
    </message>
    <message>
      <source>Half of the values lie below this one.</source>
      <translation>La moitié des valeurs est inférieure à celle-ci.</translation>
    </message>
    <message>
      <source>Half the tube's width: errors up to ε cost nothing.</source>
      <translation>La demi-largeur du tube : jusqu’à ε, une erreur ne coûte rien.</translation>
    </message>
    <message>
      <source>Handwritten digits</source>
      <translation>Chiffres manuscrits</translation>
    </message>
    <message>
      <source>Header</source>
      <translation>En-tête</translation>
    </message>
    <message>
      <source>Height</source>
      <translation>Hauteur</translation>
    </message>
    <message>
      <source>Held-out test rows</source>
      <translation>Lignes réservées au test</translation>
    </message>
    <message>
      <source>Here f sets {first} against {second}, which came next.</source>
      <translation>Ici, f oppose {first} à {second}, en deuxième position.</translation>
    </message>
    <message>
      <source>Hide all labels but two of each class. None is lost.</source>
      <translation>Cacher toutes les étiquettes, sauf deux par classe. Aucune n’est perdue.</translation>
    </message>
    <message>
      <source>Hide the labels</source>
      <translation>Cacher les étiquettes</translation>
    </message>
    <message>
      <source>Hold out a test set</source>
      <translation>Réserver un ensemble de test</translation>
    </message>
    <message>
      <source>How far each point is outside the tube.</source>
      <translation>De combien chaque point sort du tube.</translation>
    </message>
    <message>
      <source>How fast the kernel changes. A larger γ allows tighter curves.</source>
      <translation>La vitesse à laquelle le noyau varie. Un γ plus grand permet des courbes plus serrées.</translation>
    </message>
    <message>
      <source>How many points the sample has.</source>
      <translation>Le nombre de points de l’exemple.</translation>
    </message>
    <message>
      <source>How many rows have no value here.</source>
      <translation>Le nombre de lignes sans valeur ici.</translation>
    </message>
    <message>
      <source>How the file is written</source>
      <translation>Écriture du fichier</translation>
    </message>
    <message>
      <source>I&amp;nside</source>
      <translation>&amp;Intérieur</translation>
    </message>
    <message>
      <source>If you don't, they will be lost.</source>
      <translation>Sinon, elles seront perdues.</translation>
    </message>
    <message>
      <source>Images resized to {width} × {height} pixels: {count:,}.</source>
      <translation>Images ramenées à {width} × {height} pixels : {count:,}.</translation>
    </message>
    <message>
      <source>Images to show</source>
      <translation>Images à afficher</translation>
    </message>
    <message>
      <source>In a presentation</source>
      <translation>En présentation</translation>
    </message>
    <message>
      <source>In column "{column}", "{cell}" was read as {value}.</source>
      <translation>Dans la colonne « {column} », « {cell} » a été lu comme {value}.</translation>
    </message>
    <message>
      <source>In column "{column}", years of two digits, as in "{value}", were read as 1969 to 2068.</source>
      <translation>Dans la colonne « {column} », les années à deux chiffres, comme dans « {value} », ont été placées entre 1969 et 2068.</translation>
    </message>
    <message>
      <source>In column "{column}", {cells} was read as a gap.</source>
      <translation>Dans la colonne « {column} », {cells} a été lu comme un manque.</translation>
    </message>
    <message>
      <source>In the 3-D view</source>
      <translation>Dans la vue 3D</translation>
    </message>
    <message>
      <source>In the hidden layer. Each adds one soft step.</source>
      <translation>Dans la couche cachée. Chacun ajoute un seuil doux.</translation>
    </message>
    <message>
      <source>Indices past {last}, the model's last, were left out of {rows:,} row(s): training never saw them.</source>
      <translation>Les indices au-delà de {last}, le dernier du modèle, ont été écartés de {rows:,} ligne(s) : l’apprentissage ne les a jamais vus.</translation>
    </message>
    <message>
      <source>Inputs</source>
      <translation>Entrées</translation>
    </message>
    <message>
      <source>Intercept b</source>
      <translation>Ordonnée b</translation>
    </message>
    <message>
      <source>Iris flowers</source>
      <translation>Iris</translation>
    </message>
    <message>
      <source>Is a directory</source>
      <translation>C’est un dossier</translation>
    </message>
    <message>
      <source>It cannot prepare rows as this model does.</source>
      <translation>Ce format ne sait pas prétraiter les lignes comme ce modèle.</translation>
    </message>
    <message>
      <source>It cannot turn text into numbers as this model does.</source>
      <translation>Ce format ne sait pas convertir le texte en nombres comme ce modèle.</translation>
    </message>
    <message>
      <source>It has {count:,} predictions.</source>
      <translation>Il contient {count:,} prédictions.</translation>
    </message>
    <message>
      <source>It has {count} prediction.</source>
      <translation>Il contient {count} prédiction.</translation>
    </message>
    <message>
      <source>It holds only kernel machines, and this model is of another kind.</source>
      <translation>Ce format ne contient que des machines à noyau, et ce modèle n’en est pas une.</translation>
    </message>
    <message>
      <source>It keeps {share:.0%} of the variance of a sample of {count}.</source>
      <translation>Elle conserve {share:.0%} de la variance d’un échantillon de {count}.</translation>
    </message>
    <message>
      <source>It keeps {share:.0%} of the variance.</source>
      <translation>Elle conserve {share:.0%} de la variance.</translation>
    </message>
    <message>
      <source>It multiplies C for every point of the class.</source>
      <translation>Il multiplie C pour chaque point de la classe.</translation>
    </message>
    <message>
      <source>It multiplies the point's C. A weight of 0 leaves the point out.</source>
      <translation>Il multiplie le C du point. Un poids nul écarte le point.</translation>
    </message>
    <message>
      <source>It needs the onnx package: pip install "svmstudio[onnx]".</source>
      <translation>Il faut le paquet onnx : pip install "svmstudio[onnx]".</translation>
    </message>
    <message>
      <source>It passes through the mean.</source>
      <translation>Elle passe par la moyenne.</translation>
    </message>
    <message>
      <source>It stays in {folder} until you discard it.</source>
      <translation>Elle reste dans {folder} tant que vous ne l’abandonnez pas.</translation>
    </message>
    <message>
      <source>It was not fitted again, for want of the training rows: only its preparation and kernel were run.</source>
      <translation>Faute de lignes d’apprentissage, il n’a pas été réappris : seuls son prétraitement et son noyau ont été exécutés.</translation>
    </message>
    <message>
      <source>It was tried, and failed: {cause}.</source>
      <translation>L’essai a échoué : {cause}.</translation>
    </message>
    <message>
      <source>K + λI is singular to rounding, so this is only the nearest curve that the kernel can make. Raise λ, or take a narrower kernel.</source>
      <translation>K + λI est singulière aux arrondis près : ce n’est que la courbe la plus proche que permet le noyau. Augmentez λ, ou prenez un noyau plus étroit.</translation>
    </message>
    <message>
      <source>Keep</source>
      <translation>Garder</translation>
    </message>
    <message>
      <source>Keep only the directions of greatest variance.</source>
      <translation>Ne garder que les directions de plus grande variance.</translation>
    </message>
    <message>
      <source>Kernel</source>
      <translation>Noyau</translation>
    </message>
    <message>
      <source>Kernel logistic regression</source>
      <translation>Régression logistique à noyau</translation>
    </message>
    <message>
      <source>Kernel ridge regression</source>
      <translation>Régression ridge à noyau</translation>
    </message>
    <message>
      <source>Kernels</source>
      <translation>Noyaux</translation>
    </message>
    <message>
      <source>Knots</source>
      <translation>Nœuds</translation>
    </message>
    <message>
      <source>Kuhn-Tucker case</source>
      <translation>Cas de Kuhn-Tucker</translation>
    </message>
    <message>
      <source>LIBSVM data</source>
      <translation>Données LIBSVM</translation>
    </message>
    <message>
      <source>LIBSVM has no gaps: {count:,} rows were filled in first, with the values in the label map.</source>
      <translation>LIBSVM n’admet pas de manques : {count:,} lignes ont d’abord été complétées, avec les valeurs de la table des étiquettes.</translation>
    </message>
    <message>
      <source>LIBSVM has no gaps: {count} row was filled in first, with the values in the label map.</source>
      <translation>LIBSVM n’admet pas de manques : {count} ligne a d’abord été complétée, avec les valeurs de la table des étiquettes.</translation>
    </message>
    <message>
      <source>LIBSVM has only the linear, polynomial, Gaussian and sigmoid kernels.</source>
      <translation>LIBSVM n’a que les noyaux linéaire, polynomial, gaussien et sigmoïde.</translation>
    </message>
    <message>
      <source>LIBSVM model</source>
      <translation>Modèle LIBSVM</translation>
    </message>
    <message>
      <source>LIBSVM votes one against one, and this model does not.</source>
      <translation>LIBSVM vote en un contre un, contrairement à ce modèle.</translation>
    </message>
    <message>
      <source>La&amp;yers</source>
      <translation>Cal&amp;ques</translation>
    </message>
    <message>
      <source>Labels spent</source>
      <translation>Étiquettes demandées</translation>
    </message>
    <message>
      <source>Labels that look alike were kept as separate classes, which leaves too few rows for the folds: {labels}. Spell them alike if they are one class, or else add rows.</source>
      <translation>Des étiquettes qui se ressemblent sont restées des classes distinctes, ce qui laisse trop peu de lignes pour les plis : {labels}. Écrivez-les de la même façon si elles forment une seule classe, sinon ajoutez des lignes.</translation>
    </message>
    <message>
      <source>Languag&amp;e</source>
      <translation>&amp;Langue</translation>
    </message>
    <message>
      <source>Laplacian</source>
      <translation>Laplacien</translation>
    </message>
    <message>
      <source>Learn or teach</source>
      <translation>Apprendre ou enseigner</translation>
    </message>
    <message>
      <source>Learner</source>
      <translation>Algorithme</translation>
    </message>
    <message>
      <source>Learners</source>
      <translation>Algorithmes</translation>
    </message>
    <message>
      <source>Learnt plane: {equation} = 0</source>
      <translation>Plan appris : {equation} = 0</translation>
    </message>
    <message>
      <source>Leave the presentation</source>
      <translation>Quitter la présentation</translation>
    </message>
    <message>
      <source>Leave the presentation (Esc)</source>
      <translation>Quitter la présentation (Échap)</translation>
    </message>
    <message>
      <source>Leaves</source>
      <translation>Feuilles</translation>
    </message>
    <message>
      <source>Left out</source>
      <translation>Écartée</translation>
    </message>
    <message>
      <source>Lesson</source>
      <translation>Leçon</translation>
    </message>
    <message>
      <source>Lift</source>
      <translation>Vue 3D</translation>
    </message>
    <message>
      <source>Lift: bowl</source>
      <translation>Plongement : paraboloïde</translation>
    </message>
    <message>
      <source>Lift: cone</source>
      <translation>Plongement : cône</translation>
    </message>
    <message>
      <source>Lift: saddle</source>
      <translation>Plongement : selle</translation>
    </message>
    <message>
      <source>Lifted</source>
      <translation>Plongé</translation>
    </message>
    <message>
      <source>Lifted by {share:.0%}</source>
      <translation>Plongé à {share:.0%}</translation>
    </message>
    <message>
      <source>Lifted to the height x₁x₂, a plane separates them. Its cut is the boundary. Drag a point!</source>
      <translation>À la hauteur x₁x₂, un plan les sépare. Sa coupe est la frontière. Déplacez un point !</translation>
    </message>
    <message>
      <source>Light</source>
      <translation>Clair</translation>
    </message>
    <message>
      <source>Line {line} is empty and was skipped, so it has no prediction.</source>
      <translation>La ligne {line}, vide, a été ignorée : elle n’a donc pas de prédiction.</translation>
    </message>
    <message>
      <source>Line {line} is not data and was skipped: "{row}".</source>
      <translation>La ligne {line}, sans données, a été ignorée : « {row} ».</translation>
    </message>
    <message>
      <source>Line {line} sums up the rows above it and was skipped: "{row}". If it is data, keep totals (--keep-totals).</source>
      <translation>La ligne {line} totalise celles du dessus et a été ignorée : « {row} ». Si c’est une donnée, gardez les totaux (--keep-totals).</translation>
    </message>
    <message>
      <source>Line {line} was kept, since the rows above do not show it to be their total: "{row}". Delete it if it is one.</source>
      <translation>La ligne {line} a été gardée, car les précédentes ne montrent pas qu’elle en est le total : « {row} ». Supprimez-la si c’en est un.</translation>
    </message>
    <message>
      <source>Line, by gradient descent</source>
      <translation>Droite, descente de gradient</translation>
    </message>
    <message>
      <source>Line, by the normal equation</source>
      <translation>Droite, équation normale</translation>
    </message>
    <message>
      <source>Linear</source>
      <translation>Linéaire</translation>
    </message>
    <message>
      <source>Load the tuned model</source>
      <translation>Charger le modèle réglé</translation>
    </message>
    <message>
      <source>Loaded: {model}, {cell}.</source>
      <translation>Chargé : {model}, {cell}.</translation>
    </message>
    <message>
      <source>Loading</source>
      <translation>Chargement</translation>
    </message>
    <message>
      <source>Local Gaussian</source>
      <translation>Gaussien local</translation>
    </message>
    <message>
      <source>Logarithm</source>
      <translation>Logarithme</translation>
    </message>
    <message>
      <source>Logistic regression needs a penalty λ above 0, or its coefficients grow without end.</source>
      <translation>La régression logistique demande une pénalité λ supérieure à 0, sans quoi ses coefficients croissent sans fin.</translation>
    </message>
    <message>
      <source>Look</source>
      <translation>Aspect</translation>
    </message>
    <message>
      <source>Look at one of the two-class machines, with its own margin and vectors.</source>
      <translation>Voir l’une des machines à deux classes, avec sa marge et ses vecteurs.</translation>
    </message>
    <message>
      <source>Look inside at</source>
      <translation>Examiner</translation>
    </message>
    <message>
      <source>Many classes</source>
      <translation>Multiclasse</translation>
    </message>
    <message>
      <source>Many lines may make no mistake. The one furthest from the points leaves the most room for new ones to stray, and is unique.</source>
      <translation>Bien des droites peuvent être sans erreur. La plus éloignée des points laisse le plus de jeu aux nouveaux venus, et elle est unique.</translation>
    </message>
    <message>
      <source>Map of the search</source>
      <translation>Carte de la recherche</translation>
    </message>
    <message>
      <source>Map of: {kernel}</source>
      <translation>Carte : {kernel}</translation>
    </message>
    <message>
      <source>Map this model</source>
      <translation>Cartographier</translation>
    </message>
    <message>
      <source>Map to show</source>
      <translation>Carte à afficher</translation>
    </message>
    <message>
      <source>Margin</source>
      <translation>Marge</translation>
    </message>
    <message>
      <source>Margin, 2/‖w‖</source>
      <translation>Marge, 2/‖w‖</translation>
    </message>
    <message>
      <source>Margins</source>
      <translation>Marges</translation>
    </message>
    <message>
      <source>Margins of {rows}</source>
      <translation>Marges sur {rows}</translation>
    </message>
    <message>
      <source>Margins or errors</source>
      <translation>Marges ou erreurs</translation>
    </message>
    <message>
      <source>Markers</source>
      <translation>Marqueurs</translation>
    </message>
    <message>
      <source>Mean</source>
      <translation>Moyenne</translation>
    </message>
    <message>
      <source>Median</source>
      <translation>Médiane</translation>
    </message>
    <message>
      <source>Mercer fails: λ = {value}, so there is no feature space.</source>
      <translation>Mercer en défaut : λ = {value}, aucun plongement.</translation>
    </message>
    <message>
      <source>Mercer: no violation found on these points.</source>
      <translation>Mercer : aucune violation trouvée sur ces points.</translation>
    </message>
    <message>
      <source>Mercer: no violation found on this sample.</source>
      <translation>Mercer : aucune violation trouvée sur cet échantillon.</translation>
    </message>
    <message>
      <source>Message</source>
      <translation>Message</translation>
    </message>
    <message>
      <source>Mistakes</source>
      <translation>Erreurs</translation>
    </message>
    <message>
      <source>Model</source>
      <translation>Modèle</translation>
    </message>
    <message>
      <source>Models</source>
      <translation>Modèles</translation>
    </message>
    <message>
      <source>Month first</source>
      <translation>Mois d’abord</translation>
    </message>
    <message>
      <source>Moons</source>
      <translation>Lunes</translation>
    </message>
    <message>
      <source>More than one column is called {names}. Rename the others.</source>
      <translation>Plusieurs colonnes s’appellent {names}. Renommez les autres.</translation>
    </message>
    <message>
      <source>Mouse and keys</source>
      <translation>Souris et clavier</translation>
    </message>
    <message>
      <source>Move point</source>
      <translation>Déplacer le point</translation>
    </message>
    <message>
      <source>Move points</source>
      <translation>Déplacer les points</translation>
    </message>
    <message>
      <source>Move the two handles apart.</source>
      <translation>Écartez les deux poignées.</translation>
    </message>
    <message>
      <source>Multipliers</source>
      <translation>Multiplicateurs</translation>
    </message>
    <message>
      <source>Name</source>
      <translation>Nom</translation>
    </message>
    <message>
      <source>Natural</source>
      <translation>Naturelle</translation>
    </message>
    <message>
      <source>Nearest point</source>
      <translation>Point le plus proche</translation>
    </message>
    <message>
      <source>Nearest the boundary: mean of {seeds} starts</source>
      <translation>Au plus près de la frontière : moyenne de {seeds} essais</translation>
    </message>
    <message>
      <source>Negative values in sample_weight: row {row} has one.</source>
      <translation>Valeurs négatives dans sample_weight : la ligne {row} en a une.</translation>
    </message>
    <message>
      <source>Neural network</source>
      <translation>Réseau de neurones</translation>
    </message>
    <message>
      <source>Neurons</source>
      <translation>Neurones</translation>
    </message>
    <message>
      <source>Never seen in training: {words}</source>
      <translation>Jamais vus à l’apprentissage : {words}</translation>
    </message>
    <message>
      <source>Next</source>
      <translation>Suivant</translation>
    </message>
    <message>
      <source>Next page</source>
      <translation>Page suivante</translation>
    </message>
    <message>
      <source>Next to label</source>
      <translation>À étiqueter</translation>
    </message>
    <message>
      <source>No Dask scheduler answers at {address}: {cause}. Check the address, such as tcp://host:8786.</source>
      <translation>Aucun ordonnanceur Dask ne répond à {address} : {cause}. Vérifiez l’adresse, de la forme tcp://host:8786.</translation>
    </message>
    <message>
      <source>No boundary of this kernel does better than none: w = 0, and f is the same everywhere.</source>
      <translation>Aucune frontière de ce noyau ne vaut mieux que pas de frontière : w = 0, et f est constante.</translation>
    </message>
    <message>
      <source>No candidate converged, so the score may be off. Scale the data.</source>
      <translation>Aucun candidat n’a convergé : le score peut être faussé. Normalisez les données.</translation>
    </message>
    <message>
      <source>No finite map to write down.</source>
      <translation>Pas de plongement fini à écrire.</translation>
    </message>
    <message>
      <source>No recovery copy can be kept in {folder}: {cause}. Save your work often.</source>
      <translation>Impossible de garder une copie de secours dans {folder} : {cause}. Enregistrez souvent.</translation>
    </message>
    <message>
      <source>No space left on device</source>
      <translation>Plus de place sur le disque</translation>
    </message>
    <message>
      <source>No such file or directory</source>
      <translation>Fichier ou dossier introuvable</translation>
    </message>
    <message>
      <source>Noise</source>
      <translation>Bruit</translation>
    </message>
    <message>
      <source>Noisy XOR</source>
      <translation>XOR bruité</translation>
    </message>
    <message>
      <source>None</source>
      <translation>Aucune</translation>
    </message>
    <message>
      <source>Not a directory</source>
      <translation>Ce n’est pas un dossier</translation>
    </message>
    <message>
      <source>Not checked: scikit-learn had not finished after {n:.0f} seconds.</source>
      <translation>Non vérifié : scikit-learn n’avait pas fini après {n:.0f} secondes.</translation>
    </message>
    <message>
      <source>Not checked: the model has no support vectors, and no training rows were given.</source>
      <translation>Non vérifié : le modèle n’a pas de vecteur de support, et aucune ligne d’apprentissage n’a été fournie.</translation>
    </message>
    <message>
      <source>Not checked: there were no rows to try it on.</source>
      <translation>Non vérifié : aucune ligne pour l’essayer.</translation>
    </message>
    <message>
      <source>Not converged. {trouble}</source>
      <translation>Pas de convergence. {trouble}</translation>
    </message>
    <message>
      <source>Not converged: this is not the optimum.</source>
      <translation>Pas de convergence : ce n’est pas l’optimum.</translation>
    </message>
    <message>
      <source>Not read yet</source>
      <translation>Pas encore lu</translation>
    </message>
    <message>
      <source>Note</source>
      <translation>Remarque</translation>
    </message>
    <message>
      <source>Notes</source>
      <translation>Remarques</translation>
    </message>
    <message>
      <source>Nothing has been sent. The report holds none of your data, unless an error's message quotes it.</source>
      <translation>Rien n’a été envoyé. Le rapport ne contient pas vos données, sauf si un message d’erreur les cite.</translation>
    </message>
    <message>
      <source>Number</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <source>ONNX model</source>
      <translation>Modèle ONNX</translation>
    </message>
    <message>
      <source>ONNX would hold its support vectors with every zero written out, and they are too many.</source>
      <translation>ONNX écrirait tous les zéros de ses vecteurs de support, et ils sont trop nombreux.</translation>
    </message>
    <message>
      <source>Objective</source>
      <translation>Objectif</translation>
    </message>
    <message>
      <source>Offers predict(rows), and needs only NumPy.</source>
      <translation>Fournit predict(rows), et ne demande que NumPy.</translation>
    </message>
    <message>
      <source>On a chart</source>
      <translation>Sur un diagramme</translation>
    </message>
    <message>
      <source>On a sample of the {count:,} points.</source>
      <translation>Sur un échantillon des {count:,} points.</translation>
    </message>
    <message>
      <source>On a sample of {kept:,} of {count:,} points, which ends at a model of its own.</source>
      <translation>Sur {kept:,} points parmi {count:,}, qui mènent à un autre modèle.</translation>
    </message>
    <message>
      <source>On a sample of {kept:,} of {count:,} points, with every support vector.</source>
      <translation>Sur {kept:,} points parmi {count:,}, dont tous les vecteurs de support.</translation>
    </message>
    <message>
      <source>On the unlabelled</source>
      <translation>Sur les non étiquetés</translation>
    </message>
    <message>
      <source>On {count:,} rows the votes are tied, and this format's tie rule picks another class.</source>
      <translation>Sur {count:,} lignes, les votes sont à égalité, et ce format départage pour une autre classe.</translation>
    </message>
    <message>
      <source>On {count} row the votes are tied, and this format's tie rule picks another class.</source>
      <translation>Sur {count} ligne, les votes sont à égalité, et ce format départage pour une autre classe.</translation>
    </message>
    <message>
      <source>On {rows}.</source>
      <translation>Sur {rows}.</translation>
    </message>
    <message>
      <source>One against one</source>
      <translation>Un contre un</translation>
    </message>
    <message>
      <source>One against the rest</source>
      <translation>Un contre tous</translation>
    </message>
    <message>
      <source>One column</source>
      <translation>Une colonne</translation>
    </message>
    <message>
      <source>One column a category would make more than {most:,} cells: "{name}" has {count:,} categories. Leave it out.</source>
      <translation>Une colonne par catégorie ferait plus de {most:,} cellules : « {name} » a {count:,} catégories. Écartez-la.</translation>
    </message>
    <message>
      <source>One column of a journal</source>
      <translation>Une colonne de revue</translation>
    </message>
    <message>
      <source>One hidden layer of tanh neurons. It has many optima, and finds one from a fixed random start.</source>
      <translation>Une couche cachée de neurones tanh. Il a de nombreux optimums, et en trouve un depuis un départ aléatoire fixé.</translation>
    </message>
    <message>
      <source>One machine for each pair of classes, which vote; or one for each class.</source>
      <translation>Une machine par paire de classes, puis un vote ; ou une machine par classe.</translation>
    </message>
    <message>
      <source>One machine of {count}: {name}</source>
      <translation>Une machine sur {count} : {name}</translation>
    </message>
    <message>
      <source>One step of the solver</source>
      <translation>Un pas du solveur</translation>
    </message>
    <message>
      <source>One-class SVM</source>
      <translation>SVM à une classe</translation>
    </message>
    <message>
      <source>Only a fitted svmstudio estimator can be saved, not this {name}.</source>
      <translation>Seul un estimateur svmstudio déjà appris s’enregistre, et non ce {name}.</translation>
    </message>
    <message>
      <source>Only a linear model gives each word one weight. Choose the linear kernel to see them.</source>
      <translation>Seul un modèle linéaire donne un poids à chaque mot. Choisissez le noyau linéaire pour les voir.</translation>
    </message>
    <message>
      <source>Only a support vector machine has an α table. Choose one as the learner.</source>
      <translation>Seul un SVM a une table des α. Choisissez-en un comme algorithme.</translation>
    </message>
    <message>
      <source>Only labels that are text, numbers or booleans can be saved.</source>
      <translation>Seules les étiquettes textuelles, numériques ou booléennes s’enregistrent.</translation>
    </message>
    <message>
      <source>Only the first {count:,} steps.</source>
      <translation>Seulement les {count:,} premiers pas.</translation>
    </message>
    <message>
      <source>Only the {count} words of greatest TF-IDF were tried.</source>
      <translation>Seuls les {count} mots de plus grand TF-IDF ont été essayés.</translation>
    </message>
    <message>
      <source>Only {done} of {total} cells were finished.</source>
      <translation>Cases terminées : seulement {done} sur {total}.</translation>
    </message>
    <message>
      <source>Open</source>
      <translation>Ouvrir</translation>
    </message>
    <message>
      <source>Open &amp;recent</source>
      <translation>Fichiers &amp;récents</translation>
    </message>
    <message>
      <source>Open XOR</source>
      <translation>Ouvrir XOR</translation>
    </message>
    <message>
      <source>Open a &amp;folder…</source>
      <translation>Ouvrir un &amp;dossier…</translation>
    </message>
    <message>
      <source>Open a folder that holds a folder for each class</source>
      <translation>Ouvrir un dossier qui contient un dossier par classe</translation>
    </message>
    <message>
      <source>Open a project, a table or a model</source>
      <translation>Ouvrir un projet, un tableau ou un modèle</translation>
    </message>
    <message>
      <source>Open a spreadsheet, or drop it on the window. Model → Tune for me finds good parameters, and Scores (C) judges them on rows that were held out.</source>
      <translation>Ouvrez une feuille de calcul, ou déposez-la sur la fenêtre. Modèle → Régler pour moi trouve de bons paramètres, et Scores (C) les juge sur des lignes mises de côté.</translation>
    </message>
    <message>
      <source>Open data</source>
      <translation>Ouvrir des données</translation>
    </message>
    <message>
      <source>Open sample</source>
      <translation>Ouvrir un exemple</translation>
    </message>
    <message>
      <source>Opening the model</source>
      <translation>Ouverture du modèle</translation>
    </message>
    <message>
      <source>Opening the project</source>
      <translation>Ouverture du projet</translation>
    </message>
    <message>
      <source>Opening the sample</source>
      <translation>Ouverture de l’exemple</translation>
    </message>
    <message>
      <source>Outliers</source>
      <translation>Anomalies</translation>
    </message>
    <message>
      <source>Outputs</source>
      <translation>Sorties</translation>
    </message>
    <message>
      <source>Overlapping blobs</source>
      <translation>Nuages mêlés</translation>
    </message>
    <message>
      <source>P&amp;redictions as CSV…</source>
      <translation>P&amp;rédictions en CSV…</translation>
    </message>
    <message>
      <source>PCA</source>
      <translation>ACP</translation>
    </message>
    <message>
      <source>PCA can keep from 1 to {most} components of {rows} training rows and {width} columns, not {count}.</source>
      <translation>Avec {rows} lignes d’apprentissage et {width} colonnes, l’ACP garde de 1 à {most} composantes, et non {count}.</translation>
    </message>
    <message>
      <source>PDF document</source>
      <translation>Document PDF</translation>
    </message>
    <message>
      <source>PNG image</source>
      <translation>Image PNG</translation>
    </message>
    <message>
      <source>Page Down or Space goes on, Page Up goes back, Esc leaves</source>
      <translation>Page suivante ou Espace avance, Page précédente recule, Échap quitte</translation>
    </message>
    <message>
      <source>Pair steps alone would crawl there.</source>
      <translation>Les pas par paires y avanceraient à peine.</translation>
    </message>
    <message>
      <source>Pan</source>
      <translation>Déplacer</translation>
    </message>
    <message>
      <source>Passes</source>
      <translation>Passes</translation>
    </message>
    <message>
      <source>Paste a &amp;table…</source>
      <translation>Coller un &amp;tableau…</translation>
    </message>
    <message>
      <source>Paste a table</source>
      <translation>Coller un tableau</translation>
    </message>
    <message>
      <source>Pasted cells</source>
      <translation>Cellules collées</translation>
    </message>
    <message>
      <source>Pay for the label of the ringed point, the one nearest the boundary.</source>
      <translation>Payer l’étiquette du point entouré, le plus proche de la frontière.</translation>
    </message>
    <message>
      <source>Perceptron</source>
      <translation>Perceptron</translation>
    </message>
    <message>
      <source>Permission denied</source>
      <translation>Permission refusée</translation>
    </message>
    <message>
      <source>Pick one machine to see its margins and curves.</source>
      <translation>Choisissez une machine pour voir ses marges et ses courbes.</translation>
    </message>
    <message>
      <source>Pick one machine under “Show” to look inside it.</source>
      <translation>Choisissez une machine sous « Afficher » pour l’examiner.</translation>
    </message>
    <message>
      <source>Picked at random: mean of {seeds} starts</source>
      <translation>Au hasard : moyenne de {seeds} essais</translation>
    </message>
    <message>
      <source>Pinwheel, 3 classes</source>
      <translation>Moulinet, 3 classes</translation>
    </message>
    <message>
      <source>Planes, one for each class</source>
      <translation>Plans, un par classe</translation>
    </message>
    <message>
      <source>Play or pause</source>
      <translation>Lecture ou pause</translation>
    </message>
    <message>
      <source>Play the lift</source>
      <translation>Animer le plongement</translation>
    </message>
    <message>
      <source>Play the lift. Drag the view to turn it, use the wheel to zoom, double-click to reset.</source>
      <translation>Animer le plongement. Glissez pour tourner la vue, zoomez à la molette, double-cliquez pour la réinitialiser.</translation>
    </message>
    <message>
      <source>Point</source>
      <translation>Point</translation>
    </message>
    <message>
      <source>Point, 1.5</source>
      <translation>Point : 1.5</translation>
    </message>
    <message>
      <source>Points</source>
      <translation>Points</translation>
    </message>
    <message>
      <source>Points in &amp;LIBSVM format…</source>
      <translation>Points au format &amp;LIBSVM…</translation>
    </message>
    <message>
      <source>Points inside it cost nothing, and do not move the curve.</source>
      <translation>À l’intérieur, les points ne coûtent rien et ne déplacent pas la courbe.</translation>
    </message>
    <message>
      <source>Points needed</source>
      <translation>Points utilisés</translation>
    </message>
    <message>
      <source>Points outside the envelope.</source>
      <translation>Les points hors de l’enveloppe.</translation>
    </message>
    <message>
      <source>Points outside the envelope. ν caps their share in training.</source>
      <translation>Les points hors de l’enveloppe. ν borne leur part à l’apprentissage.</translation>
    </message>
    <message>
      <source>Points that the model puts in another class.</source>
      <translation>Les points que le modèle range dans une autre classe.</translation>
    </message>
    <message>
      <source>Points whose class the model is not told.</source>
      <translation>Les points dont le modèle ignore la classe.</translation>
    </message>
    <message>
      <source>Polynomial</source>
      <translation>Polynomial</translation>
    </message>
    <message>
      <source>Precision</source>
      <translation>Précision</translation>
    </message>
    <message>
      <source>Precision-recall curve</source>
      <translation>Courbe précision-rappel</translation>
    </message>
    <message>
      <source>Precision: average {area:.3f}</source>
      <translation>Précision moyenne : {area:.3f}</translation>
    </message>
    <message>
      <source>Precomputed</source>
      <translation>Précalculé</translation>
    </message>
    <message>
      <source>Predict a file…</source>
      <translation>Prédire un fichier…</translation>
    </message>
    <message>
      <source>Predict another file</source>
      <translation>Prédire un autre fichier</translation>
    </message>
    <message>
      <source>Predicted</source>
      <translation>Prédit</translation>
    </message>
    <message>
      <source>Predicted against actual</source>
      <translation>Prédit et réel</translation>
    </message>
    <message>
      <source>Predicted against actual, on {rows}</source>
      <translation>Prédit et réel, sur {rows}</translation>
    </message>
    <message>
      <source>Predicted against actual: a row on the diagonal is predicted exactly.</source>
      <translation>Prédit et réel : sur la diagonale, la prédiction est exacte.</translation>
    </message>
    <message>
      <source>Predicted {target}</source>
      <translation>{target} (prédiction)</translation>
    </message>
    <message>
      <source>Preparation</source>
      <translation>Prétraitement</translation>
    </message>
    <message>
      <source>Preparing the lesson</source>
      <translation>Préparation de la leçon</translation>
    </message>
    <message>
      <source>Preparing the rows</source>
      <translation>Prétraitement des lignes</translation>
    </message>
    <message>
      <source>Present on the f&amp;ull screen</source>
      <translation>Présenter en plei&amp;n écran</translation>
    </message>
    <message>
      <source>Preview</source>
      <translation>Aperçu</translation>
    </message>
    <message>
      <source>Previous</source>
      <translation>Précédent</translation>
    </message>
    <message>
      <source>Previous page</source>
      <translation>Page précédente</translation>
    </message>
    <message>
      <source>Primal</source>
      <translation>Primal</translation>
    </message>
    <message>
      <source>Primal and dual</source>
      <translation>Primal et dual</translation>
    </message>
    <message>
      <source>Primal: min</source>
      <translation>Primal : min</translation>
    </message>
    <message>
      <source>Principal axis</source>
      <translation>Axe principal</translation>
    </message>
    <message>
      <source>Principal component {number} ({share:.0%} of the variance)</source>
      <translation>Composante principale {number} ({share:.0%} de la variance)</translation>
    </message>
    <message>
      <source>Principal plane</source>
      <translation>Plan principal</translation>
    </message>
    <message>
      <source>Print, in greys</source>
      <translation>Impression, en gris</translation>
    </message>
    <message>
      <source>Probe</source>
      <translation>Sonde</translation>
    </message>
    <message>
      <source>Probe: f(x) = {value}</source>
      <translation>Sonde : f(x) = {value}</translation>
    </message>
    <message>
      <source>Projects</source>
      <translation>Projets</translation>
    </message>
    <message>
      <source>Python file</source>
      <translation>Fichier Python</translation>
    </message>
    <message>
      <source>Qt cannot start: {cause}. Unset QT_QPA_PLATFORM and QT_PLUGIN_PATH, or else reinstall PySide6-Essentials.</source>
      <translation>Qt ne démarre pas : {cause}. Supprimez QT_QPA_PLATFORM et QT_PLUGIN_PATH, ou réinstallez PySide6-Essentials.</translation>
    </message>
    <message>
      <source>Qt needs the system library {library}, which is missing or cannot be loaded. On Debian or Ubuntu, run `sudo apt install {package}`; elsewhere, install the package that provides it.</source>
      <translation>Qt a besoin de la bibliothèque système {library}, absente ou impossible à charger. Sous Debian ou Ubuntu, lancez `sudo apt install {package}` ; ailleurs, installez le paquet qui la fournit.</translation>
    </message>
    <message>
      <source>Quic&amp;k figure</source>
      <translation>Figure r&amp;apide</translation>
    </message>
    <message>
      <source>ROC curve</source>
      <translation>Courbe ROC</translation>
    </message>
    <message>
      <source>ROC: area {area:.3f}</source>
      <translation>ROC : aire {area:.3f}</translation>
    </message>
    <message>
      <source>Raise the points from the plane to their place in three dimensions.</source>
      <translation>Élever les points du plan jusqu’à leur place en trois dimensions.</translation>
    </message>
    <message>
      <source>Rank</source>
      <translation>Rang</translation>
    </message>
    <message>
      <source>Rational</source>
      <translation>Rationnel</translation>
    </message>
    <message>
      <source>Re&amp;name or weigh the class…</source>
      <translation>Re&amp;nommer ou pondérer la classe…</translation>
    </message>
    <message>
      <source>Read-only file system</source>
      <translation>Système de fichiers en lecture seule</translation>
    </message>
    <message>
      <source>Reading the table</source>
      <translation>Lecture du tableau</translation>
    </message>
    <message>
      <source>Reading…</source>
      <translation>Lecture…</translation>
    </message>
    <message>
      <source>Real data</source>
      <translation>Données réelles</translation>
    </message>
    <message>
      <source>Recall of {name}</source>
      <translation>Rappel de {name}</translation>
    </message>
    <message>
      <source>Regions</source>
      <translation>Régions</translation>
    </message>
    <message>
      <source>Regress</source>
      <translation>Régresser</translation>
    </message>
    <message>
      <source>Regression</source>
      <translation>Régression</translation>
    </message>
    <message>
      <source>Regression: fit a curve through the points.</source>
      <translation>Régression : ajuster une courbe aux points.</translation>
    </message>
    <message>
      <source>Relabel</source>
      <translation>Étiqueter</translation>
    </message>
    <message>
      <source>Relabel points</source>
      <translation>Réétiqueter des points</translation>
    </message>
    <message>
      <source>Remove</source>
      <translation>Retirer</translation>
    </message>
    <message>
      <source>Remove the plot</source>
      <translation>Retirer le graphique</translation>
    </message>
    <message>
      <source>Remove the step limit</source>
      <translation>Lever la limite de pas</translation>
    </message>
    <message>
      <source>Report</source>
      <translation>Rapport</translation>
    </message>
    <message>
      <source>Residuals</source>
      <translation>Résidus</translation>
    </message>
    <message>
      <source>Resolution</source>
      <translation>Résolution</translation>
    </message>
    <message>
      <source>Restart</source>
      <translation>Recommencer</translation>
    </message>
    <message>
      <source>Restore your unsaved changes to {file}?</source>
      <translation>Restaurer les modifications non enregistrées de {file} ?</translation>
    </message>
    <message>
      <source>Restore your unsaved work?</source>
      <translation>Restaurer votre travail non enregistré ?</translation>
    </message>
    <message>
      <source>Restoring your work</source>
      <translation>Restauration de votre travail</translation>
    </message>
    <message>
      <source>Review…</source>
      <translation>Vérifier…</translation>
    </message>
    <message>
      <source>Ring and strays</source>
      <translation>Anneau et intrus</translation>
    </message>
    <message>
      <source>Ripple</source>
      <translation>Ondulation</translation>
    </message>
    <message>
      <source>Role</source>
      <translation>Rôle</translation>
    </message>
    <message>
      <source>Row {number:,}</source>
      <translation>Ligne {number:,}</translation>
    </message>
    <message>
      <source>Row {number}: {cause}</source>
      <translation>Ligne {number} : {cause}</translation>
    </message>
    <message>
      <source>Rows</source>
      <translation>Lignes</translation>
    </message>
    <message>
      <source>Rows are scaled by {file}: give them unscaled.</source>
      <translation>Les lignes sont mises à l’échelle par {file} : donnez-les brutes.</translation>
    </message>
    <message>
      <source>Rows drawn pale, which take no part in training or tuning, and so give a fair score.</source>
      <translation>Les lignes pâles, exclues de l’apprentissage et du réglage, donnent un score honnête.</translation>
    </message>
    <message>
      <source>Rows that sum up others are skipped, unless kept.</source>
      <translation>Les lignes qui en totalisent d’autres sont ignorées, sauf si on les garde.</translation>
    </message>
    <message>
      <source>Rows that take no part in training.</source>
      <translation>Les lignes exclues de l’apprentissage.</translation>
    </message>
    <message>
      <source>Rows to score</source>
      <translation>Lignes à évaluer</translation>
    </message>
    <message>
      <source>Runs in onnxruntime, from C#, Java, JavaScript and other languages.</source>
      <translation>S’exécute dans onnxruntime, depuis C#, Java, JavaScript et d’autres langages.</translation>
    </message>
    <message>
      <source>S&amp;weep</source>
      <translation>&amp;Balayer</translation>
    </message>
    <message>
      <source>SMO</source>
      <translation>SMO</translation>
    </message>
    <message>
      <source>SVG drawing</source>
      <translation>Dessin SVG</translation>
    </message>
    <message>
      <source>Sample</source>
      <translation>Exemple</translation>
    </message>
    <message>
      <source>Save &amp;as…</source>
      <translation>Enregistrer &amp;sous…</translation>
    </message>
    <message>
      <source>Save the predictions</source>
      <translation>Enregistrer les prédictions</translation>
    </message>
    <message>
      <source>Save the project</source>
      <translation>Enregistrer le projet</translation>
    </message>
    <message>
      <source>Save your changes first?</source>
      <translation>Enregistrer d’abord vos modifications ?</translation>
    </message>
    <message>
      <source>Saving…</source>
      <translation>Enregistrement…</translation>
    </message>
    <message>
      <source>Scaling</source>
      <translation>Échelle</translation>
    </message>
    <message>
      <source>Scored on</source>
      <translation>Évalué sur</translation>
    </message>
    <message>
      <source>Scores</source>
      <translation>Scores</translation>
    </message>
    <message>
      <source>Scores of {rows}</source>
      <translation>Scores sur {rows}</translation>
    </message>
    <message>
      <source>Searching a random sample of {sample:,} of the {rows:,} rows first.</source>
      <translation>Recherche d’abord sur un échantillon aléatoire de {sample:,} lignes parmi {rows:,}.</translation>
    </message>
    <message>
      <source>Searching a stratified sample of {sample:,} of the {rows:,} rows first.</source>
      <translation>Recherche d’abord sur un échantillon stratifié de {sample:,} lignes parmi {rows:,}.</translation>
    </message>
    <message>
      <source>See a line fail on XOR, and a plane succeed. Undo brings your points back.</source>
      <translation>Voir une droite échouer sur XOR, et un plan réussir. Annuler ramène vos points.</translation>
    </message>
    <message>
      <source>See kernels and decision boundaries.</source>
      <translation>Voir les noyaux et les frontières de décision.</translation>
    </message>
    <message>
      <source>Seed</source>
      <translation>Graine</translation>
    </message>
    <message>
      <source>Sees only the direction from the origin, more sharply than the cosine.</source>
      <translation>Ne voit que la direction depuis l’origine, plus finement que le cosinus.</translation>
    </message>
    <message>
      <source>Sees only the direction from the origin.</source>
      <translation>Ne voit que la direction depuis l’origine.</translation>
    </message>
    <message>
      <source>Select</source>
      <translation>Choisir</translation>
    </message>
    <message>
      <source>Select &amp;all</source>
      <translation>Tout &amp;sélectionner</translation>
    </message>
    <message>
      <source>Select the &amp;next point</source>
      <translation>Sélectionner le point su&amp;ivant</translation>
    </message>
    <message>
      <source>Select the pre&amp;vious point</source>
      <translation>Sélectionner le point précé&amp;dent</translation>
    </message>
    <message>
      <source>Semicolon</source>
      <translation>Point-virgule</translation>
    </message>
    <message>
      <source>Separable blobs</source>
      <translation>Nuages séparables</translation>
    </message>
    <message>
      <source>Separator</source>
      <translation>Séparateur</translation>
    </message>
    <message>
      <source>Set</source>
      <translation>Ensemble</translation>
    </message>
    <message>
      <source>Several models side by side, on the same points (K)</source>
      <translation>Plusieurs modèles côte à côte, sur les mêmes points (K)</translation>
    </message>
    <message>
      <source>Sheet</source>
      <translation>Feuille</translation>
    </message>
    <message>
      <source>Sheet "{sheet}" was read, and not {others}.</source>
      <translation>La feuille « {sheet} » a été lue, et non {others}.</translation>
    </message>
    <message>
      <source>Show</source>
      <translation>Afficher</translation>
    </message>
    <message>
      <source>Show all</source>
      <translation>Tout montrer</translation>
    </message>
    <message>
      <source>Show all labels</source>
      <translation>Montrer toutes les étiquettes</translation>
    </message>
    <message>
      <source>Show feature space in the lift</source>
      <translation>Vue 3D de l’espace de redescription</translation>
    </message>
    <message>
      <source>Show me</source>
      <translation>Montrez-moi</translation>
    </message>
    <message>
      <source>Sigmoid</source>
      <translation>Sigmoïde</translation>
    </message>
    <message>
      <source>Signed distance</source>
      <translation>Distance signée</translation>
    </message>
    <message>
      <source>Six values: {name}</source>
      <translation>Six valeurs : {name}</translation>
    </message>
    <message>
      <source>Size</source>
      <translation>Taille</translation>
    </message>
    <message>
      <source>Slack</source>
      <translation>Écarts</translation>
    </message>
    <message>
      <source>Slope</source>
      <translation>Pente</translation>
    </message>
    <message>
      <source>Slope w</source>
      <translation>Pente w</translation>
    </message>
    <message>
      <source>Slope w = {slope}, intercept b = {intercept}</source>
      <translation>Pente w = {slope} ; ordonnée à l’origine b = {intercept}</translation>
    </message>
    <message>
      <source>Smaller weights</source>
      <translation>Poids plus petits</translation>
    </message>
    <message>
      <source>Solver</source>
      <translation>Solveur</translation>
    </message>
    <message>
      <source>Solving…</source>
      <translation>Résolution…</translation>
    </message>
    <message>
      <source>Something went wrong in svmstudio</source>
      <translation>Un problème est survenu dans svmstudio</translation>
    </message>
    <message>
      <source>Speed</source>
      <translation>Vitesse</translation>
    </message>
    <message>
      <source>Spend labels where they teach most</source>
      <translation>Demander les étiquettes les plus instructives</translation>
    </message>
    <message>
      <source>Spirals</source>
      <translation>Spirales</translation>
    </message>
    <message>
      <source>Spray</source>
      <translation>Semer</translation>
    </message>
    <message>
      <source>Spray points</source>
      <translation>Semer des points</translation>
    </message>
    <message>
      <source>Squared errors in place of the tube, so every point is needed. With λ = 0 it interpolates.</source>
      <translation>Des erreurs au carré au lieu du tube : tous les points servent. Avec λ = 0, elle interpole.</translation>
    </message>
    <message>
      <source>Standardise</source>
      <translation>Centrer-réduire</translation>
    </message>
    <message>
      <source>Start</source>
      <translation>Démarrer</translation>
    </message>
    <message>
      <source>Start &amp;active learning</source>
      <translation>Démarrer l’apprentissage act&amp;if</translation>
    </message>
    <message>
      <source>Start again</source>
      <translation>Recommencer</translation>
    </message>
    <message>
      <source>Start of the sweep</source>
      <translation>Début du balayage</translation>
    </message>
    <message>
      <source>Starting…</source>
      <translation>Démarrage…</translation>
    </message>
    <message>
      <source>Std dev</source>
      <translation>Écart type</translation>
    </message>
    <message>
      <source>Step</source>
      <translation>Pas</translation>
    </message>
    <message>
      <source>Step back</source>
      <translation>Pas précédent</translation>
    </message>
    <message>
      <source>Step {step:,} of {last:,}.</source>
      <translation>Pas {step:,} sur {last:,}.</translation>
    </message>
    <message>
      <source>Step {step:,} of {length:,}: an exact step.</source>
      <translation>Pas {step:,} sur {length:,} : un pas exact.</translation>
    </message>
    <message>
      <source>Step {step:,} of {length:,}: not the final model</source>
      <translation>Pas {step:,} sur {length:,} : modèle provisoire</translation>
    </message>
    <message>
      <source>Step {step:,} of {length:,}: the optimum</source>
      <translation>Pas {step:,} sur {length:,} : l’optimum</translation>
    </message>
    <message>
      <source>Step {step:,} of {length:,}: the pair i = point {i}, j = point {j}.</source>
      <translation>Pas {step:,} sur {length:,} : la paire i = point {i}, j = point {j}.</translation>
    </message>
    <message>
      <source>Step {step:,} of {length:,}: the start, with
every α = 0.</source>
      <translation>Pas {step:,} sur {length:,} : le départ, avec
tous les α nuls.</translation>
    </message>
    <message>
      <source>Step {step:,} of {length:,}: the start, with
some α at their bound, so that Σα has its set value.</source>
      <translation>Pas {step:,} sur {length:,} : le départ, avec
certains α à leur borne, pour que Σα ait la valeur imposée.</translation>
    </message>
    <message>
      <source>Steps</source>
      <translation>Pas</translation>
    </message>
    <message>
      <source>Still solving: what is drawn is provisional.</source>
      <translation>Résolution en cours : le tracé est provisoire.</translation>
    </message>
    <message>
      <source>Still solving…</source>
      <translation>Résolution en cours…</translation>
    </message>
    <message>
      <source>Support vectors</source>
      <translation>Vecteurs de support</translation>
    </message>
    <message>
      <source>Support vectors exactly on a machine's margin: α is between 0 and its bound.</source>
      <translation>Vecteurs de support exactement sur la marge d’une machine : α est entre 0 et sa borne.</translation>
    </message>
    <message>
      <source>Support vectors exactly on the envelope: α is between 0 and its bound.</source>
      <translation>Vecteurs de support exactement sur l’enveloppe : α est entre 0 et sa borne.</translation>
    </message>
    <message>
      <source>Support vectors exactly on the tube's edge: α is between 0 and its bound.</source>
      <translation>Vecteurs de support exactement au bord du tube : α est entre 0 et sa borne.</translation>
    </message>
    <message>
      <source>Support vectors exactly on their margin: α is between 0 and its bound.</source>
      <translation>Vecteurs de support exactement sur leur marge : α est entre 0 et sa borne.</translation>
    </message>
    <message>
      <source>Support vectors outside the envelope: α is at its bound.</source>
      <translation>Vecteurs de support hors de l’enveloppe : α est à sa borne.</translation>
    </message>
    <message>
      <source>Support vectors outside the tube: α is at its bound.</source>
      <translation>Vecteurs de support hors du tube : α est à sa borne.</translation>
    </message>
    <message>
      <source>Support vectors within or beyond some machine's margin: α is at its bound.</source>
      <translation>Vecteurs de support dans la marge d’une machine, ou au-delà : α est à sa borne.</translation>
    </message>
    <message>
      <source>Support vectors within or beyond their margin: α is at its bound.</source>
      <translation>Vecteurs de support dans leur marge, ou au-delà : α est à sa borne.</translation>
    </message>
    <message>
      <source>Support vectors: {count:,} of {total:,} training images</source>
      <translation>Vecteurs de support : {count:,} images sur {total:,}</translation>
    </message>
    <message>
      <source>Sweep</source>
      <translation>Balayer</translation>
    </message>
    <message>
      <source>T&amp;heme</source>
      <translation>T&amp;hème</translation>
    </message>
    <message>
      <source>T&amp;une</source>
      <translation>&amp;Réglage</translation>
    </message>
    <message>
      <source>Tab</source>
      <translation>Tabulation</translation>
    </message>
    <message>
      <source>Tab key</source>
      <translation>Touche Tab</translation>
    </message>
    <message>
      <source>Tables</source>
      <translation>Tableaux</translation>
    </message>
    <message>
      <source>Take it away</source>
      <translation>Emporter le résultat</translation>
    </message>
    <message>
      <source>Target</source>
      <translation>Cible</translation>
    </message>
    <message>
      <source>Task</source>
      <translation>Tâche</translation>
    </message>
    <message>
      <source>Test (pale)</source>
      <translation>Test (pâle)</translation>
    </message>
    <message>
      <source>Test RMSE</source>
      <translation>RMSE en test</translation>
    </message>
    <message>
      <source>Test accuracy</source>
      <translation>Exactitude en test</translation>
    </message>
    <message>
      <source>Test images</source>
      <translation>Images de test</translation>
    </message>
    <message>
      <source>Test outliers</source>
      <translation>Anomalies en test</translation>
    </message>
    <message>
      <source>Test set</source>
      <translation>Test</translation>
    </message>
    <message>
      <source>Text</source>
      <translation>Texte</translation>
    </message>
    <message>
      <source>That is the optimum.</source>
      <translation>C’est l’optimum.</translation>
    </message>
    <message>
      <source>The 3-D view</source>
      <translation>La vue 3D</translation>
    </message>
    <message>
      <source>The Dask scheduler at {address} has no workers. Start some.</source>
      <translation>L’ordonnanceur Dask à {address} n’a aucun processus de calcul. Lancez-en.</translation>
    </message>
    <message>
      <source>The File menu exports figures, animations, tables and the model, and predicts the rows of another file.</source>
      <translation>Le menu Fichier exporte figures, animations, tableaux et modèle, et prédit les lignes d’un autre fichier.</translation>
    </message>
    <message>
      <source>The Gram matrix, its eigenvalues, and the map behind the kernel</source>
      <translation>La matrice de Gram, ses valeurs propres et le plongement caché derrière le noyau</translation>
    </message>
    <message>
      <source>The LIBSVM format holds only numbers, and column "{name}" does not. Use CSV.</source>
      <translation>Le format LIBSVM ne contient que des nombres, contrairement à la colonne « {name} ». Prenez CSV.</translation>
    </message>
    <message>
      <source>The LIBSVM format would turn the gaps of column "{name}" into zeros. Use CSV.</source>
      <translation>Le format LIBSVM changerait en zéros les manques de la colonne « {name} ». Prenez CSV.</translation>
    </message>
    <message>
      <source>The Lessons menu goes from a straight line to kernels. F5 fills the screen, in large type.</source>
      <translation>Le menu Leçons va de la droite aux noyaux. F5 passe en plein écran, en gros caractères.</translation>
    </message>
    <message>
      <source>The SVM beside it: {model}.</source>
      <translation>Le SVM de comparaison : {model}.</translation>
    </message>
    <message>
      <source>The average, leaving out gaps.</source>
      <translation>La moyenne, sans les manques.</translation>
    </message>
    <message>
      <source>The balanced accuracy is the mean of each class's own, so that a rare one counts as much.</source>
      <translation>L’exactitude équilibrée est la moyenne de celles des classes : une classe rare compte autant qu’une autre.</translation>
    </message>
    <message>
      <source>The band's full width, 2 / ‖w‖, measured in the kernel's feature space.</source>
      <translation>La largeur totale de la bande, 2 / ‖w‖, mesurée dans l’espace de redescription du noyau.</translation>
    </message>
    <message>
      <source>The best of many scores flatters: hold out test rows, then tune again.</source>
      <translation>Le meilleur de nombreux scores est optimiste : réservez des lignes de test, puis relancez le réglage.</translation>
    </message>
    <message>
      <source>The best of many scores flatters: the test score, below, is the fair one.</source>
      <translation>Le meilleur de nombreux scores est optimiste : fiez-vous au score de test, ci-dessous.</translation>
    </message>
    <message>
      <source>The box goes on further.</source>
      <translation>La boîte se prolonge.</translation>
    </message>
    <message>
      <source>The boxes into which the tree cuts the space.</source>
      <translation>Les pavés en lesquels l’arbre découpe l’espace.</translation>
    </message>
    <message>
      <source>The class that a new point would get.</source>
      <translation>La classe que recevrait un nouveau point.</translation>
    </message>
    <message>
      <source>The class that new points get. The keys 1 to 9 choose it too.</source>
      <translation>La classe des nouveaux points. Les touches 1 à 9 la choisissent aussi.</translation>
    </message>
    <message>
      <source>The classes differ much in size, so each weighs the same in all and the accuracy is balanced.</source>
      <translation>Les classes étant de tailles très inégales, chacune a le même poids total et l’exactitude est équilibrée.</translation>
    </message>
    <message>
      <source>The classes overlap too much to leave any margin at this nu. Raise nu.</source>
      <translation>Les classes se recouvrent trop pour laisser une marge avec ce nu. Augmentez nu.</translation>
    </message>
    <message>
      <source>The clipboard holds no text. Copy cells from a spreadsheet first.</source>
      <translation>Le presse-papiers ne contient pas de texte. Copiez d’abord des cellules d’un tableur.</translation>
    </message>
    <message>
      <source>The column to predict.</source>
      <translation>La colonne à prédire.</translation>
    </message>
    <message>
      <source>The column's name in the file.</source>
      <translation>Le nom de la colonne dans le fichier.</translation>
    </message>
    <message>
      <source>The comparison grid</source>
      <translation>La grille de comparaison</translation>
    </message>
    <message>
      <source>The constant in the kernel's formula.</source>
      <translation>La constante dans la formule du noyau.</translation>
    </message>
    <message>
      <source>The copy cannot be restored.</source>
      <translation>La copie ne peut pas être restaurée.</translation>
    </message>
    <message>
      <source>The cost J, seen from above; ★ is its lowest point</source>
      <translation>Le coût J, vu de dessus ; ★ est son minimum</translation>
    </message>
    <message>
      <source>The cost at each step</source>
      <translation>Le coût à chaque pas</translation>
    </message>
    <message>
      <source>The cost can be drawn over slope and intercept for one feature only.</source>
      <translation>Le coût ne se trace selon la pente et l’ordonnée que pour une seule variable.</translation>
    </message>
    <message>
      <source>The cost over slope and intercept, and the way down it</source>
      <translation>Le coût selon la pente et l’ordonnée à l’origine, et le chemin de la descente</translation>
    </message>
    <message>
      <source>The cost surface is that of a line. Choose the normal equation or gradient descent.</source>
      <translation>La surface de coût est celle d’une droite. Choisissez l’équation normale ou la descente de gradient.</translation>
    </message>
    <message>
      <source>The curves need rows of both classes.</source>
      <translation>Les courbes demandent des lignes des deux classes.</translation>
    </message>
    <message>
      <source>The data has changed, so the scores were cleared.</source>
      <translation>Les données ont changé : les scores ont été effacés.</translation>
    </message>
    <message>
      <source>The decimal mark.</source>
      <translation>Le séparateur décimal.</translation>
    </message>
    <message>
      <source>The deeper the colour, the more usual the place.</source>
      <translation>Plus la couleur est soutenue, plus l’endroit est ordinaire.</translation>
    </message>
    <message>
      <source>The descent at step {step:,} of {last:,}: this is not the final line.</source>
      <translation>La descente au pas {step:,} sur {last:,} : ce n’est pas la droite finale.</translation>
    </message>
    <message>
      <source>The descent diverges: with η = {rate}, each step overshoots the valley and lands higher on its other side. On this data η must be below {limit}.</source>
      <translation>La descente diverge : avec η = {rate}, chaque pas enjambe la vallée et retombe plus haut sur l’autre versant. Sur ces données, η doit rester sous {limit}.</translation>
    </message>
    <message>
      <source>The direction of w, square to the boundary, and the band's width 2 / ‖w‖.</source>
      <translation>La direction de w, orthogonale à la frontière, et la largeur de la bande, 2 / ‖w‖.</translation>
    </message>
    <message>
      <source>The display does not answer ({setting}). Run svmstudio from a desktop, or connect with `ssh -X`. `svmstudio plot` draws figures without a display.</source>
      <translation>L’affichage ne répond pas ({setting}). Lancez svmstudio depuis un bureau, ou connectez-vous avec `ssh -X`. `svmstudio plot` trace des figures sans affichage.</translation>
    </message>
    <message>
      <source>The dual, the solver step by step, and the kernel laboratory</source>
      <translation>Le dual, le solveur pas à pas et le laboratoire des noyaux</translation>
    </message>
    <message>
      <source>The envelope rests on {share:.0%} of the rows, so up to that share of new usual rows may be called outliers, far more than ν. Give it more rows, fewer features or a wider kernel.</source>
      <translation>L’enveloppe repose sur {share:.0%} des lignes : jusqu’à cette part des nouvelles lignes normales peut être prise pour des anomalies, bien plus que ν. Donnez-lui plus de lignes, moins de variables ou un noyau plus large.</translation>
    </message>
    <message>
      <source>The error that was reported has happened again. Save your work.</source>
      <translation>L’erreur signalée s’est reproduite. Enregistrez votre travail.</translation>
    </message>
    <message>
      <source>The estimator came with a max_iter, which may stop the solver early.</source>
      <translation>L’estimateur avait un max_iter, qui peut arrêter le solveur trop tôt.</translation>
    </message>
    <message>
      <source>The export could not be tried in the temporary folder: {cause}. Nothing was written.</source>
      <translation>L’export n’a pas pu être essayé dans le dossier temporaire : {cause}. Rien n’a été écrit.</translation>
    </message>
    <message>
      <source>The figure is on the clipboard.</source>
      <translation>La figure est dans le presse-papiers.</translation>
    </message>
    <message>
      <source>The file has been saved again since then, so Save will ask for a name.</source>
      <translation>Le fichier a été enregistré depuis : Enregistrer demandera donc un nom.</translation>
    </message>
    <message>
      <source>The file has no header, so the columns are numbered.</source>
      <translation>Le fichier n’a pas d’en-tête : les colonnes sont numérotées.</translation>
    </message>
    <message>
      <source>The file is first tried on your rows, and refused if it disagrees with the model.</source>
      <translation>Le fichier est d’abord essayé sur vos lignes, et refusé s’il contredit le modèle.</translation>
    </message>
    <message>
      <source>The font size must be from 2 to 400 points.</source>
      <translation>La taille du texte va de 2 à 400 points.</translation>
    </message>
    <message>
      <source>The format {format} cannot hold this model. {reason} Choose from: {others}.</source>
      <translation>Le format {format} ne peut pas contenir ce modèle. {reason} Choisissez parmi : {others}.</translation>
    </message>
    <message>
      <source>The formula "{text}", at character {column}: {cause}.</source>
      <translation>Formule « {text} », au caractère {column} : {cause}.</translation>
    </message>
    <message>
      <source>The formula nests too many terms. Simplify it.</source>
      <translation>La formule imbrique trop de termes. Simplifiez-la.</translation>
    </message>
    <message>
      <source>The four XOR points</source>
      <translation>Les quatre points du XOR</translation>
    </message>
    <message>
      <source>The gallery</source>
      <translation>La galerie</translation>
    </message>
    <message>
      <source>The gallery shows images. Open a folder of them, or a table of pixels.</source>
      <translation>La galerie montre des images. Ouvrez un dossier d’images, ou un tableau de pixels.</translation>
    </message>
    <message>
      <source>The gradient is 0 here: this is the lowest point.</source>
      <translation>Le gradient est nul ici : c’est le minimum.</translation>
    </message>
    <message>
      <source>The grid</source>
      <translation>La grille</translation>
    </message>
    <message>
      <source>The height is f(x).</source>
      <translation>La hauteur est f(x).</translation>
    </message>
    <message>
      <source>The images with their predictions, and the support vectors</source>
      <translation>Les images avec leurs prédictions, et les vecteurs de support</translation>
    </message>
    <message>
      <source>The kernel chi2 takes no negative feature, and column {column} has one. Shift the data, or choose another kernel.</source>
      <translation>Le noyau chi2 refuse les valeurs négatives, et la colonne {column} en a une. Décalez les données, ou changez de noyau.</translation>
    </message>
    <message>
      <source>The kernel is not positive here, so it has no feature space.</source>
      <translation>Le noyau n’est pas positif ici : il n’a pas d’espace de redescription.</translation>
    </message>
    <message>
      <source>The kernel is not positive on this data, so there is no margin and the optimum may be only a local one. Try a smaller gamma, or another kernel.</source>
      <translation>Le noyau n’est pas positif sur ces données : il n’y a pas de marge, et l’optimum peut n’être que local. Essayez un gamma plus petit, ou un autre noyau.</translation>
    </message>
    <message>
      <source>The kernel machine of |s − t|³, in one feature: λ is the price of bending.</source>
      <translation>La machine de noyau |s − t|³, à une variable : λ est le prix de la courbure.</translation>
    </message>
    <message>
      <source>The kernel returned shape {given}, not {shape}.</source>
      <translation>Le noyau a renvoyé la forme {given}, et non {shape}.</translation>
    </message>
    <message>
      <source>The kernel round the probe</source>
      <translation>Le noyau autour de la sonde</translation>
    </message>
    <message>
      <source>The kernel {name} needs exactly two features, and the data has {count}.</source>
      <translation>Le noyau {name} demande exactement deux variables, et les données en ont {count}.</translation>
    </message>
    <message>
      <source>The kernel's values are undefined, or out of the range of floating-point numbers. Scale the data, or lower C, gamma or the degree.</source>
      <translation>Les valeurs du noyau sont indéfinies, ou hors de portée des flottants. Normalisez les données, ou baissez C, gamma ou le degré.</translation>
    </message>
    <message>
      <source>The labels are {labels}.</source>
      <translation>Les étiquettes sont {labels}.</translation>
    </message>
    <message>
      <source>The largest difference is {difference}.</source>
      <translation>Le plus grand écart vaut {difference}.</translation>
    </message>
    <message>
      <source>The last column, "{column}", was taken as the target.</source>
      <translation>La dernière colonne, « {column} », a été prise pour cible.</translation>
    </message>
    <message>
      <source>The learner {family} cannot classify. Choose from: {names}.</source>
      <translation>L’algorithme {family} ne sait pas classer. Choisissez parmi : {names}.</translation>
    </message>
    <message>
      <source>The learner {family} cannot detect. Choose from: {names}.</source>
      <translation>L’algorithme {family} ne sait pas détecter d’anomalies. Choisissez parmi : {names}.</translation>
    </message>
    <message>
      <source>The learner {family} cannot regress. Choose from: {names}.</source>
      <translation>L’algorithme {family} ne fait pas de régression. Choisissez parmi : {names}.</translation>
    </message>
    <message>
      <source>The learning rate: each step is η times the gradient.</source>
      <translation>Le taux d’apprentissage : chaque pas vaut η fois le gradient.</translation>
    </message>
    <message>
      <source>The least-squares line, found by stepping downhill on the cost from slope 0 and intercept 0.</source>
      <translation>La droite des moindres carrés, trouvée en descendant le coût depuis une pente et une ordonnée nulles.</translation>
    </message>
    <message>
      <source>The lesson {file} cannot be read: {cause}</source>
      <translation>La leçon {file} est illisible : {cause}</translation>
    </message>
    <message>
      <source>The lesson {name} has steps 1 to {count}, not "{step}".</source>
      <translation>La leçon {name} a les étapes 1 à {count}, et non « {step} ».</translation>
    </message>
    <message>
      <source>The lift</source>
      <translation>Le plongement</translation>
    </message>
    <message>
      <source>The line with the least sum of squared residuals, found in one go.</source>
      <translation>La droite qui minimise la somme des carrés des résidus, trouvée d’un coup.</translation>
    </message>
    <message>
      <source>The longer side, in pixels, to which all images are brought.</source>
      <translation>Le plus grand côté, en pixels, auquel toutes les images sont ramenées.</translation>
    </message>
    <message>
      <source>The machine's value at the point.</source>
      <translation>La valeur de la machine en ce point.</translation>
    </message>
    <message>
      <source>The markers' scale must be from 0.2 to 5.</source>
      <translation>L’échelle des marqueurs va de 0,2 à 5.</translation>
    </message>
    <message>
      <source>The matrix of kernel values is the data.</source>
      <translation>Les données sont la matrice des valeurs du noyau.</translation>
    </message>
    <message>
      <source>The model</source>
      <translation>Le modèle</translation>
    </message>
    <message>
      <source>The model has more than {most:,} classes.</source>
      <translation>Le modèle a plus de {most:,} classes.</translation>
    </message>
    <message>
      <source>The model is a sum over every training point.</source>
      <translation>Le modèle est une somme sur tous les points d’apprentissage.</translation>
    </message>
    <message>
      <source>The model knows none of these words, and answers as it does to an empty text.</source>
      <translation>Le modèle ne connaît aucun de ces mots, et répond comme à un texte vide.</translation>
    </message>
    <message>
      <source>The model learnt from these rows, so new ones would usually do worse.</source>
      <translation>Le modèle a appris sur ces lignes : il ferait en général moins bien sur de nouvelles.</translation>
    </message>
    <message>
      <source>The model leaves out some of its file's indices, which LIBSVM would count.</source>
      <translation>Le modèle écarte certains indices de son fichier, que LIBSVM compterait.</translation>
    </message>
    <message>
      <source>The model needs columns that are missing: {names}.</source>
      <translation>Il manque des colonnes dont le modèle a besoin : {names}.</translation>
    </message>
    <message>
      <source>The model sees standardised columns.</source>
      <translation>Le modèle voit des colonnes centrées réduites.</translation>
    </message>
    <message>
      <source>The model takes rows of {count} features, and X has shape {shape}.</source>
      <translation>Le modèle prend des lignes de {count} variables, et X a la forme {shape}.</translation>
    </message>
    <message>
      <source>The model takes texts, and finds their words itself. Give it the texts.</source>
      <translation>Le modèle prend des textes, dont il extrait lui-même les mots. Donnez-lui les textes.</translation>
    </message>
    <message>
      <source>The model's weightiest words</source>
      <translation>Les mots qui pèsent le plus</translation>
    </message>
    <message>
      <source>The models see standardised columns.</source>
      <translation>Les modèles voient des colonnes centrées réduites.</translation>
    </message>
    <message>
      <source>The most questions on the way to an answer.</source>
      <translation>Le nombre maximal de questions avant une réponse.</translation>
    </message>
    <message>
      <source>The most steps that the descent may take.</source>
      <translation>Le nombre maximal de pas de la descente.</translation>
    </message>
    <message>
      <source>The most times that it may go through the points.</source>
      <translation>Le nombre maximal de passages sur les points.</translation>
    </message>
    <message>
      <source>The network's loss was still falling at its limit of steps. Raise λ.</source>
      <translation>La perte du réseau baissait encore à sa limite de pas. Augmentez λ.</translation>
    </message>
    <message>
      <source>The next step or sample (Page Down)</source>
      <translation>L’étape ou l’exemple suivant (Page suivante)</translation>
    </message>
    <message>
      <source>The noise must be from {least:,} to {most:,}.</source>
      <translation>Le bruit va de {least:,} à {most:,}.</translation>
    </message>
    <message>
      <source>The numbers that were learnt. The model keeps no point.</source>
      <translation>Les nombres appris. Le modèle ne garde aucun point.</translation>
    </message>
    <message>
      <source>The optimality conditions hold. The time is that of the last retraining.</source>
      <translation>Les conditions d’optimalité sont vérifiées. La durée est celle du dernier apprentissage.</translation>
    </message>
    <message>
      <source>The optimum</source>
      <translation>L’optimum</translation>
    </message>
    <message>
      <source>The optimum is off the chart.</source>
      <translation>L’optimum est hors cadre.</translation>
    </message>
    <message>
      <source>The other columns are at their means.</source>
      <translation>Les autres colonnes sont à leur moyenne.</translation>
    </message>
    <message>
      <source>The other columns are taken as gaps.</source>
      <translation>Les autres colonnes sont tenues pour manquantes.</translation>
    </message>
    <message>
      <source>The other columns are those of row {number:,}.</source>
      <translation>Les autres colonnes sont celles de la ligne {number:,}.</translation>
    </message>
    <message>
      <source>The pair's box</source>
      <translation>La boîte de la paire</translation>
    </message>
    <message>
      <source>The penalty λ must be from 0 to 1e100, not {value}.</source>
      <translation>La pénalité λ va de 0 à 1e100, et non {value}.</translation>
    </message>
    <message>
      <source>The perceptron is still making mistakes, and this is only its last line. Where no line separates the classes, it never settles.</source>
      <translation>Le perceptron fait encore des erreurs : ce n’est que sa dernière droite. Si aucune droite ne sépare les classes, il ne se stabilise jamais.</translation>
    </message>
    <message>
      <source>The plane</source>
      <translation>Le plan</translation>
    </message>
    <message>
      <source>The plot</source>
      <translation>Le graphique</translation>
    </message>
    <message>
      <source>The plots have no room. Make the figure larger or the font smaller.</source>
      <translation>Les graphiques manquent de place. Agrandissez la figure ou réduisez la police.</translation>
    </message>
    <message>
      <source>The point's multiplier in the dual: 0 unless it is a support vector. With many machines, its largest.</source>
      <translation>Le multiplicateur du point dans le dual : nul, sauf pour un vecteur de support. Avec plusieurs machines, le plus grand.</translation>
    </message>
    <message>
      <source>The points are its support vectors, the only rows that a model file keeps.</source>
      <translation>Les points sont ses vecteurs de support, seules lignes que garde un fichier de modèle.</translation>
    </message>
    <message>
      <source>The points surround the origin, so this kernel has no envelope for them: w = 0. Try the Gaussian one.</source>
      <translation>Les points entourent l’origine : ce noyau ne peut pas les envelopper, et w = 0. Essayez le noyau gaussien.</translation>
    </message>
    <message>
      <source>The points that the model is a sum over: here, all of them.</source>
      <translation>Les points sur lesquels porte la somme du modèle : ici, tous.</translation>
    </message>
    <message>
      <source>The points that the model rests on: {free:,} free and {bounded:,} bounded.</source>
      <translation>Les points sur lesquels repose le modèle. Libres : {free:,} ; bornés : {bounded:,}.</translation>
    </message>
    <message>
      <source>The prediction f(x).</source>
      <translation>La prédiction f(x).</translation>
    </message>
    <message>
      <source>The previous step or sample (Page Up)</source>
      <translation>L’étape ou l’exemple précédent (Page précédente)</translation>
    </message>
    <message>
      <source>The price of a complex model. A large λ smooths; a small one fits each point.</source>
      <translation>Le prix de la complexité. Un grand λ lisse ; un petit suit chaque point, jusqu’au sur-apprentissage.</translation>
    </message>
    <message>
      <source>The price of slack. A small C buys a wide margin; a large one, few errors.</source>
      <translation>Le prix des variables d’écart. Un petit C donne une marge large ; un grand, peu d’erreurs.</translation>
    </message>
    <message>
      <source>The primal and the dual problem, and each point's multiplier</source>
      <translation>Les problèmes primal et dual, et le multiplicateur de chaque point</translation>
    </message>
    <message>
      <source>The probe is a point of the plane, which a table does not have.</source>
      <translation>La sonde est un point du plan, et un tableau n’a pas de plan.</translation>
    </message>
    <message>
      <source>The probe is at ({place}).</source>
      <translation>La sonde est en ({place}).</translation>
    </message>
    <message>
      <source>The probe's shares</source>
      <translation>Les parts à la sonde</translation>
    </message>
    <message>
      <source>The rate η must be a finite number above 0, not {value}.</source>
      <translation>Le taux η doit être un nombre fini supérieur à 0, et non {value}.</translation>
    </message>
    <message>
      <source>The replay follows when you let go.</source>
      <translation>Le déroulé suivra quand vous relâcherez.</translation>
    </message>
    <message>
      <source>The resolution must be from 10 to 2,400 dots an inch.</source>
      <translation>La résolution va de 10 à 2 400 points par pouce.</translation>
    </message>
    <message>
      <source>The root of the mean squared error, and the share of the target's variance explained.</source>
      <translation>La racine de l’erreur quadratique moyenne, et la part de variance expliquée de la cible.</translation>
    </message>
    <message>
      <source>The rows as a table, in which points can be typed</source>
      <translation>Les lignes en tableau, où l’on peut saisir des points</translation>
    </message>
    <message>
      <source>The same model in three dimensions, where it is a plane (L)</source>
      <translation>Le même modèle en trois dimensions, où il devient un plan (L)</translation>
    </message>
    <message>
      <source>The same seed gives the same points.</source>
      <translation>La même graine donne les mêmes points.</translation>
    </message>
    <message>
      <source>The script holds the training rows, and its solver stops at a slightly different point.</source>
      <translation>Le script contient les lignes d’apprentissage, et son solveur s’arrête en un point légèrement différent.</translation>
    </message>
    <message>
      <source>The script holds the training rows. This kernel can have several optima, so only its preparation and kernel were held to the model: the values of scikit-learn's own fit differ by up to {gap:.2g}.</source>
      <translation>Le script contient les lignes d’apprentissage. Ce noyau peut avoir plusieurs optimums : seuls le prétraitement et le noyau ont été comparés au modèle, et les valeurs apprises par scikit-learn s’en écartent d’au plus {gap:.2g}.</translation>
    </message>
    <message>
      <source>The script refits only support vector machines.</source>
      <translation>Le script ne réapprend que des SVM.</translation>
    </message>
    <message>
      <source>The search failed: {error}</source>
      <translation>La recherche a échoué : {error}</translation>
    </message>
    <message>
      <source>The search ran on a random sample of {sample:,} of the {rows:,} rows, and its best {count} cells were then scored on all rows.</source>
      <translation>La recherche a porté sur un échantillon aléatoire de {sample:,} lignes parmi {rows:,}, puis ses {count} meilleures cases ont été évaluées sur toutes.</translation>
    </message>
    <message>
      <source>The search ran on a stratified sample of {sample:,} of the {rows:,} rows, and its best {count} cells were then scored on all rows.</source>
      <translation>La recherche a porté sur un échantillon stratifié de {sample:,} lignes parmi {rows:,}, puis ses {count} meilleures cases ont été évaluées sur toutes.</translation>
    </message>
    <message>
      <source>The seed must be from {least:,} to {most:,}.</source>
      <translation>La graine va de {least:,} à {most:,}.</translation>
    </message>
    <message>
      <source>The share to hold out must be at least 0 and below 1, not {value}.</source>
      <translation>La part réservée au test doit être positive ou nulle et inférieure à 1, et non {value}.</translation>
    </message>
    <message>
      <source>The sheet of the workbook that holds the table.</source>
      <translation>La feuille du classeur qui contient le tableau.</translation>
    </message>
    <message>
      <source>The size must be from {least:,} to {most:,}.</source>
      <translation>La taille va de {least:,} à {most:,}.</translation>
    </message>
    <message>
      <source>The solver at step {step:,} of {length:,}: this is not the final model.</source>
      <translation>Le solveur au pas {step:,} sur {length:,} : ce n’est pas le modèle final.</translation>
    </message>
    <message>
      <source>The solver reached its limit of steps. Scale the data, or lower C.</source>
      <translation>Le solveur a atteint sa limite de pas. Normalisez les données, ou baissez C.</translation>
    </message>
    <message>
      <source>The solver was stopped before it had finished.</source>
      <translation>Le solveur a été arrêté avant la fin.</translation>
    </message>
    <message>
      <source>The solver's run</source>
      <translation>Le déroulé du solveur</translation>
    </message>
    <message>
      <source>The solver, one step at a time</source>
      <translation>Le solveur, pas à pas</translation>
    </message>
    <message>
      <source>The standard deviation of the scatter added to each point.</source>
      <translation>L’écart type du bruit ajouté à chaque point.</translation>
    </message>
    <message>
      <source>The standard deviation: how far values typically lie from the mean.</source>
      <translation>L’écart type : la distance typique des valeurs à la moyenne.</translation>
    </message>
    <message>
      <source>The street between the margins, which the SVM makes wide.</source>
      <translation>Le couloir entre les marges, que le SVM élargit au maximum.</translation>
    </message>
    <message>
      <source>The targets are too large to compute with. Give them in a larger unit.</source>
      <translation>Les cibles sont trop grandes pour le calcul. Prenez une unité plus grande.</translation>
    </message>
    <message>
      <source>The targets, or epsilon, are too large to compute with. Scale the targets.</source>
      <translation>Les cibles, ou epsilon, sont trop grandes pour le calcul. Normalisez les cibles.</translation>
    </message>
    <message>
      <source>The texts were taken from "{column}".</source>
      <translation>Les textes proviennent de « {column} ».</translation>
    </message>
    <message>
      <source>The time is that of the last retraining.</source>
      <translation>La durée est celle du dernier apprentissage.</translation>
    </message>
    <message>
      <source>The unlabelled point nearest the boundary.</source>
      <translation>Le point non étiqueté le plus proche de la frontière.</translation>
    </message>
    <message>
      <source>The way from each point to its own margin: ξ / ‖w‖.</source>
      <translation>Le chemin de chaque point jusqu’à sa marge : ξ / ‖w‖.</translation>
    </message>
    <message>
      <source>The width and the height must be above 0.</source>
      <translation>La largeur et la hauteur doivent être supérieures à 0.</translation>
    </message>
    <message>
      <source>The width of each bump, which is γ by another name: γ = 1 / (2σ²).</source>
      <translation>La largeur de chaque bosse, autre écriture de γ : γ = 1 / (2σ²).</translation>
    </message>
    <message>
      <source>The window paints up to {most} classes, and the data has {count}.</source>
      <translation>La fenêtre affiche jusqu’à {most} classes, et les données en ont {count}.</translation>
    </message>
    <message>
      <source>The window takes up to {most:,} points, not {count:,}.</source>
      <translation>La fenêtre accepte jusqu’à {most:,} points, et non {count:,}.</translation>
    </message>
    <message>
      <source>The α &amp;table as CSV…</source>
      <translation>&amp;Table des α en CSV…</translation>
    </message>
    <message>
      <source>Their weights in w, whatever the message.</source>
      <translation>Leurs poids dans w, quel que soit le message.</translation>
    </message>
    <message>
      <source>There are no steps to show. Choose gradient descent, on few features.</source>
      <translation>Aucun pas à montrer. Choisissez la descente de gradient, sur peu de variables.</translation>
    </message>
    <message>
      <source>There is no class "{name}".</source>
      <translation>Il n’y a pas de classe « {name} ».</translation>
    </message>
    <message>
      <source>There is no display to open the window on. `svmstudio plot` draws figures without one.</source>
      <translation>Aucun affichage où ouvrir la fenêtre. `svmstudio plot` trace des figures sans affichage.</translation>
    </message>
    <message>
      <source>There is no feature space.</source>
      <translation>Pas d’espace de redescription.</translation>
    </message>
    <message>
      <source>There is no finished model to score yet.</source>
      <translation>Pas encore de modèle terminé à évaluer.</translation>
    </message>
    <message>
      <source>There is no finished model yet.</source>
      <translation>Pas encore de modèle terminé.</translation>
    </message>
    <message>
      <source>There is no format "{name}". Choose from: {names}.</source>
      <translation>Il n’y a pas de format « {name} ». Choisissez parmi : {names}.</translation>
    </message>
    <message>
      <source>There is no kind of SVM called "{name}".</source>
      <translation>Aucun type de SVM ne s’appelle « {name} ».</translation>
    </message>
    <message>
      <source>There is no learner called "{name}".</source>
      <translation>Aucun algorithme ne s’appelle « {name} ».</translation>
    </message>
    <message>
      <source>There is no lesson "{name}". Choose from: {names}.</source>
      <translation>Il n’y a pas de leçon « {name} ». Choisissez parmi : {names}.</translation>
    </message>
    <message>
      <source>There is no line of yours yet. Place one in the Inside panel, or with --line.</source>
      <translation>Vous n’avez pas encore de droite. Placez-en une dans le panneau Intérieur, ou avec --line.</translation>
    </message>
    <message>
      <source>There is no model to export. {cause}</source>
      <translation>Aucun modèle à exporter. {cause}</translation>
    </message>
    <message>
      <source>There is no model to lift yet.</source>
      <translation>Pas encore de modèle à plonger.</translation>
    </message>
    <message>
      <source>There is no model yet.</source>
      <translation>Pas encore de modèle.</translation>
    </message>
    <message>
      <source>There is no row to learn from: the data is empty, or every sample weight is zero.</source>
      <translation>Aucune ligne pour apprendre : les données sont vides, ou tous les poids sont nuls.</translation>
    </message>
    <message>
      <source>There is no sample "{key}". Choose one of {keys}.</source>
      <translation>Il n’y a pas d’exemple « {key} ». Choisissez parmi {keys}.</translation>
    </message>
    <message>
      <source>There is no scaling "{name}". Choose from: {names}.</source>
      <translation>Il n’y a pas d’échelle « {name} ». Choisissez parmi : {names}.</translation>
    </message>
    <message>
      <source>There is only one class so far. Right-click to add a point of another class.</source>
      <translation>Il n’y a encore qu’une classe. Un clic droit ajoute un point d’une autre classe.</translation>
    </message>
    <message>
      <source>These numbers are of the standardised columns.</source>
      <translation>Ces nombres portent sur les colonnes centrées réduites.</translation>
    </message>
    <message>
      <source>These numbers are too large for a network. Scale the data.</source>
      <translation>Ces nombres sont trop grands pour un réseau. Normalisez les données.</translation>
    </message>
    <message>
      <source>These numbers are too large for gradient descent. Scale the data.</source>
      <translation>Ces nombres sont trop grands pour la descente de gradient. Normalisez les données.</translation>
    </message>
    <message>
      <source>These rows are too far from the training rows to compute with.</source>
      <translation>Ces lignes sont trop éloignées de celles de l’apprentissage pour le calcul.</translation>
    </message>
    <message>
      <source>These rows have neither class.</source>
      <translation>Ces lignes ne sont d’aucune des deux classes.</translation>
    </message>
    <message>
      <source>These rows took no part in training, and Tune leaves them out.</source>
      <translation>Ces lignes n’ont servi ni à l’apprentissage ni au réglage.</translation>
    </message>
    <message>
      <source>They move by {moved}, slope / curvature, to the optimum.</source>
      <translation>Pas de {moved} (pente / courbure), jusqu’à l’optimum.</translation>
    </message>
    <message>
      <source>They move by {moved}, where the box clips the step.</source>
      <translation>Ils bougent de {moved}, jusqu’au bord de la boîte.</translation>
    </message>
    <message>
      <source>This failed: {cause}</source>
      <translation>Échec : {cause}</translation>
    </message>
    <message>
      <source>This figure is of a regression. Try the margins.</source>
      <translation>Cette figure concerne une régression. Essayez les marges.</translation>
    </message>
    <message>
      <source>This figure is of the SMO solver, which only the SVMs use.</source>
      <translation>Cette figure montre le solveur SMO, propre aux SVM.</translation>
    </message>
    <message>
      <source>This figure needs classes. Try the margins.</source>
      <translation>Cette figure demande des classes. Essayez les marges.</translation>
    </message>
    <message>
      <source>This formula is undefined, or infinite, for some of these points.</source>
      <translation>Cette formule est indéfinie, ou infinie, pour certains de ces points.</translation>
    </message>
    <message>
      <source>This kernel has no 3-D map.</source>
      <translation>Ce noyau n’a pas de plongement en 3D.</translation>
    </message>
    <message>
      <source>This kernel is not positive on this data, so the likelihood has no optimum. Choose another.</source>
      <translation>Ce noyau n’est pas positif sur ces données : la vraisemblance n’a pas d’optimum. Choisissez-en un autre.</translation>
    </message>
    <message>
      <source>This kernel needs no lift.</source>
      <translation>Ce noyau se passe de plongement.</translation>
    </message>
    <message>
      <source>This learner has no kernel, and so no Gram matrix.</source>
      <translation>Cet algorithme n’a pas de noyau, donc pas de matrice de Gram.</translation>
    </message>
    <message>
      <source>This learner has no parameter that trades fit against simplicity, so nothing to tune.</source>
      <translation>Cet algorithme n’a aucun paramètre qui arbitre entre ajustement et simplicité : rien à régler.</translation>
    </message>
    <message>
      <source>This learner has nothing to show here.</source>
      <translation>Cet algorithme n’a rien à montrer ici.</translation>
    </message>
    <message>
      <source>This learner holds the kernel's value for every pair of rows, so it takes up to {most:,} rows, not {count:,}. An SVM has no such limit.</source>
      <translation>Cet algorithme garde la valeur du noyau pour chaque paire de lignes : il en accepte {most:,}, et non {count:,}. Un SVM n’a pas cette limite.</translation>
    </message>
    <message>
      <source>This model gives no probabilities. Kernel logistic regression does.</source>
      <translation>Ce modèle ne donne pas de probabilités, contrairement à la régression logistique à noyau.</translation>
    </message>
    <message>
      <source>This model has no support vectors.</source>
      <translation>Ce modèle n’a pas de vecteurs de support.</translation>
    </message>
    <message>
      <source>This model has no {name} to sweep.</source>
      <translation>Ce modèle n’a pas de {name} à balayer.</translation>
    </message>
    <message>
      <source>This model has not converged, so it was not exported. {cause}</source>
      <translation>Ce modèle n’a pas convergé : il n’a pas été exporté. {cause}</translation>
    </message>
    <message>
      <source>This slice agrees with the model on {count:,} of {total:,} rows.</source>
      <translation>Cette coupe s’accorde avec le modèle sur {count:,} des {total:,} lignes.</translation>
    </message>
    <message>
      <source>This slice agrees with the model on {count:,} of {total:,} sampled rows.</source>
      <translation>Cette coupe s’accorde avec le modèle sur {count:,} des {total:,} lignes tirées.</translation>
    </message>
    <message>
      <source>This slice is {gap} (RMS) from the model at the rows.</source>
      <translation>Sur les lignes, cette coupe s’écarte du modèle de {gap} (RMS).</translation>
    </message>
    <message>
      <source>This slice is {gap} (RMS) from the model at the sampled rows.</source>
      <translation>Sur les lignes tirées, cette coupe s’écarte du modèle de {gap} (RMS).</translation>
    </message>
    <message>
      <source>Title</source>
      <translation>Titre</translation>
    </message>
    <message>
      <source>To [−1, 1]</source>
      <translation>Vers [−1 ; 1]</translation>
    </message>
    <message>
      <source>To learn from the words of "{column}", read it as text (--text).</source>
      <translation>Pour apprendre sur les mots de « {column} », lisez-la comme du texte (--text).</translation>
    </message>
    <message>
      <source>Tools</source>
      <translation>Outils</translation>
    </message>
    <message>
      <source>Totals</source>
      <translation>Totaux</translation>
    </message>
    <message>
      <source>Trained in</source>
      <translation>Appris en</translation>
    </message>
    <message>
      <source>Training RMSE</source>
      <translation>RMSE (appr.)</translation>
    </message>
    <message>
      <source>Training accuracy</source>
      <translation>Exactitude (appr.)</translation>
    </message>
    <message>
      <source>Training images</source>
      <translation>Images d’apprentissage</translation>
    </message>
    <message>
      <source>Training rows</source>
      <translation>Lignes d’apprentissage</translation>
    </message>
    <message>
      <source>Trying both ways of picking…</source>
      <translation>Essai des deux stratégies…</translation>
    </message>
    <message>
      <source>Tube</source>
      <translation>Tube</translation>
    </message>
    <message>
      <source>Tune for me</source>
      <translation>Régler pour moi</translation>
    </message>
    <message>
      <source>Tuning map</source>
      <translation>Carte de réglage</translation>
    </message>
    <message>
      <source>Turned by {angle:.0f}°</source>
      <translation>Tourné de {angle:.0f}°</translation>
    </message>
    <message>
      <source>Two clouds and strays</source>
      <translation>Deux nuages et intrus</translation>
    </message>
    <message>
      <source>Two columns</source>
      <translation>Deux colonnes</translation>
    </message>
    <message>
      <source>Two columns of a journal</source>
      <translation>Deux colonnes de revue</translation>
    </message>
    <message>
      <source>Type a message, and see its class and the words that weigh most</source>
      <translation>Saisir un message, et voir sa classe et les mots qui pèsent le plus</translation>
    </message>
    <message>
      <source>Type a message, or select a row.</source>
      <translation>Saisissez un message, ou sélectionnez une ligne.</translation>
    </message>
    <message>
      <source>Unavailable. {reason}</source>
      <translation>Indisponible. {reason}</translation>
    </message>
    <message>
      <source>Unexpected error</source>
      <translation>Erreur inattendue</translation>
    </message>
    <message>
      <source>Unit</source>
      <translation>Unité</translation>
    </message>
    <message>
      <source>Unlabelled</source>
      <translation>Non étiquetés</translation>
    </message>
    <message>
      <source>Unsaved work</source>
      <translation>Travail non enregistré</translation>
    </message>
    <message>
      <source>Untitled</source>
      <translation>Sans titre</translation>
    </message>
    <message>
      <source>Up</source>
      <translation>Ordonnée</translation>
    </message>
    <message>
      <source>Use your own data</source>
      <translation>Utiliser vos données</translation>
    </message>
    <message>
      <source>View</source>
      <translation>Vue</translation>
    </message>
    <message>
      <source>Waiting for the solver…</source>
      <translation>En attente du solveur…</translation>
    </message>
    <message>
      <source>Wave</source>
      <translation>Vague</translation>
    </message>
    <message>
      <source>WebP animation</source>
      <translation>Animation WebP</translation>
    </message>
    <message>
      <source>Weigh each class by the inverse of its size, so that a rare one counts as much.</source>
      <translation>Pondérer chaque classe par l’inverse de son effectif, pour qu’une classe rare compte autant.</translation>
    </message>
    <message>
      <source>Weight</source>
      <translation>Poids</translation>
    </message>
    <message>
      <source>Weight of {name}</source>
      <translation>Poids de {name}</translation>
    </message>
    <message>
      <source>Weights to learn</source>
      <translation>Poids à apprendre</translation>
    </message>
    <message>
      <source>What stands between cells.</source>
      <translation>Ce qui sépare les cellules.</translation>
    </message>
    <message>
      <source>What the column is used as. Click one to change it, or press Space.</source>
      <translation>L’usage de la colonne. Pour le changer, cliquez ou appuyez sur Espace.</translation>
    </message>
    <message>
      <source>What the model is made of: its rules, weights, neurons or knots</source>
      <translation>Ce dont le modèle est fait : règles, poids, neurones ou nœuds</translation>
    </message>
    <message>
      <source>What to learn</source>
      <translation>Quoi apprendre</translation>
    </message>
    <message>
      <source>Wheel</source>
      <translation>Molette</translation>
    </message>
    <message>
      <source>Where errors start to cost.</source>
      <translation>Là où les erreurs commencent à coûter.</translation>
    </message>
    <message>
      <source>Where f(x) = 0.</source>
      <translation>Là où f(x) = 0.</translation>
    </message>
    <message>
      <source>Where f(x) = −1 and f(x) = +1.</source>
      <translation>Là où f(x) = −1 et f(x) = +1.</translation>
    </message>
    <message>
      <source>Where the predicted class changes.</source>
      <translation>Là où la classe prédite change.</translation>
    </message>
    <message>
      <source>Whether 01/02/2024 is in February or January.</source>
      <translation>Si 01/02/2024 est en février ou en janvier.</translation>
    </message>
    <message>
      <source>Whether the first row names the columns.</source>
      <translation>Si la première ligne nomme les colonnes.</translation>
    </message>
    <message>
      <source>Whether the target holds classes or a quantity. Anomaly detection needs none.</source>
      <translation>Si la cible contient des classes ou une quantité. La détection d’anomalies s’en passe.</translation>
    </message>
    <message>
      <source>Whiten the components</source>
      <translation>Blanchir les composantes</translation>
    </message>
    <message>
      <source>Why kernels? Lift XOR</source>
      <translation>Pourquoi un noyau ? XOR</translation>
    </message>
    <message>
      <source>Width</source>
      <translation>Largeur</translation>
    </message>
    <message>
      <source>Wine cultivars</source>
      <translation>Cépages</translation>
    </message>
    <message>
      <source>With every zero written out, these rows are too large for CSV. Use the LIBSVM format.</source>
      <translation>Avec tous leurs zéros, ces lignes sont trop volumineuses pour CSV. Prenez le format LIBSVM.</translation>
    </message>
    <message>
      <source>With the bounded α held, {count} free ones are solved for together.</source>
      <translation>À α bornés fixes, on résout les {count} libres ensemble.</translation>
    </message>
    <message>
      <source>With this kernel scikit-learn would hold every pair of rows, and every zero: too much.</source>
      <translation>Avec ce noyau, scikit-learn garderait chaque paire de lignes et chaque zéro : c’est trop.</translation>
    </message>
    <message>
      <source>With this kernel, its sparse support vectors would have to be written out, and are too many.</source>
      <translation>Avec ce noyau, il faudrait écrire en entier ses vecteurs de support creux, trop nombreux.</translation>
    </message>
    <message>
      <source>With this learner, only the height f(x) can be shown, for two classes of a plane.</source>
      <translation>Avec cet algorithme, seule la hauteur f(x) peut être montrée, pour deux classes du plan.</translation>
    </message>
    <message>
      <source>With weights, each point's C is multiplied by its own.</source>
      <translation>Avec des poids, le C de chaque point est multiplié par le sien.</translation>
    </message>
    <message>
      <source>With {count} labels, the nearest point gives {nearest:.1%}, and picking at random {random:.1%}.</source>
      <translation>Avec {count} étiquettes, le point le plus proche donne {nearest:.1%}, et le hasard {random:.1%}.</translation>
    </message>
    <message>
      <source>Work out γ</source>
      <translation>Déduire γ</translation>
    </message>
    <message>
      <source>Worst violation</source>
      <translation>Pire violation</translation>
    </message>
    <message>
      <source>Writing the table</source>
      <translation>Écriture du tableau</translation>
    </message>
    <message>
      <source>X has {given} features, and the model takes {count}.</source>
      <translation>X a {given} variables, et le modèle en prend {count}.</translation>
    </message>
    <message>
      <source>X must be a table of rows and columns, not of shape {shape}.</source>
      <translation>X doit être un tableau de lignes et de colonnes, et non de forme {shape}.</translation>
    </message>
    <message>
      <source>XOR defeats a line: none puts both circles on one side and both triangles on the other…</source>
      <translation>XOR résiste aux droites : aucune ne met les deux ronds d’un côté et les deux triangles de l’autre…</translation>
    </message>
    <message>
      <source>Your formula</source>
      <translation>Votre formule</translation>
    </message>
    <message>
      <source>Your formula…</source>
      <translation>Votre formule…</translation>
    </message>
    <message>
      <source>Your labels</source>
      <translation>Vos étiquettes</translation>
    </message>
    <message>
      <source>Your line</source>
      <translation>Votre droite</translation>
    </message>
    <message>
      <source>Your line against the optimum</source>
      <translation>Votre droite face à l’optimum</translation>
    </message>
    <message>
      <source>Your line costs {excess}% more than the optimum.</source>
      <translation>Votre droite coûte {excess} % de plus que l’optimum.</translation>
    </message>
    <message>
      <source>Your map</source>
      <translation>Votre plongement</translation>
    </message>
    <message>
      <source>Your map, z = g(x, y)…</source>
      <translation>Votre plongement, z = g(x, y)…</translation>
    </message>
    <message>
      <source>Your own</source>
      <translation>Personnalisée</translation>
    </message>
    <message>
      <source>Your work is still open. Save it before you go on.</source>
      <translation>Votre travail est toujours ouvert. Enregistrez-le avant de continuer.</translation>
    </message>
    <message>
      <source>Zoom &amp;in</source>
      <translation>Zoom &amp;avant</translation>
    </message>
    <message>
      <source>Zoom &amp;out</source>
      <translation>&amp;Zoom arrière</translation>
    </message>
    <message>
      <source>a category does not exist</source>
      <translation>une catégorie n’existe pas</translation>
    </message>
    <message>
      <source>a coded column has no category</source>
      <translation>une colonne codée n’a pas de catégorie</translation>
    </message>
    <message>
      <source>a coded column has no feature</source>
      <translation>une colonne codée n’a pas de variable</translation>
    </message>
    <message>
      <source>a column of numbers has categories</source>
      <translation>une colonne de nombres a des catégories</translation>
    </message>
    <message>
      <source>a comma cannot stand here; write decimals with a point</source>
      <translation>une virgule est ambiguë ou déplacée ici ; écrivez les décimales avec un point</translation>
    </message>
    <message>
      <source>a label is too large</source>
      <translation>une étiquette est trop grande</translation>
    </message>
    <message>
      <source>a point has a class that does not exist</source>
      <translation>un point a une classe qui n’existe pas</translation>
    </message>
    <message>
      <source>a range is too wide or too narrow to compute with</source>
      <translation>un intervalle est trop large ou trop étroit pour le calcul</translation>
    </message>
    <message>
      <source>a range runs backwards</source>
      <translation>un intervalle est à l’envers</translation>
    </message>
    <message>
      <source>a row's columns are out of order</source>
      <translation>les colonnes d’une ligne sont en désordre</translation>
    </message>
    <message>
      <source>a table has a column out of range</source>
      <translation>un tableau a une colonne hors limites</translation>
    </message>
    <message>
      <source>a table's rows do not add up</source>
      <translation>le compte des lignes d’un tableau est faux</translation>
    </message>
    <message>
      <source>a vector lacks its one coefficient</source>
      <translation>un vecteur n’a pas son unique coefficient</translation>
    </message>
    <message>
      <source>a vector's columns are out of order</source>
      <translation>les colonnes d’un vecteur sont en désordre</translation>
    </message>
    <message>
      <source>add a point; with the right button, one of the other class</source>
      <translation>ajouter un point ; avec le bouton droit, de l’autre classe</translation>
    </message>
    <message>
      <source>after</source>
      <translation>après</translation>
    </message>
    <message>
      <source>an array has the wrong type</source>
      <translation>un tableau n’a pas le bon type</translation>
    </message>
    <message>
      <source>an image is not made of numbers</source>
      <translation>une image n’est pas faite de nombres</translation>
    </message>
    <message>
      <source>an index is out of range</source>
      <translation>un indice est hors limites</translation>
    </message>
    <message>
      <source>and {count:,} lighter words</source>
      <translation>et {count:,} mots plus légers</translation>
    </message>
    <message>
      <source>arrows go from item to item, with Shift draw a box; Enter chooses</source>
      <translation>les flèches vont d’un élément à l’autre, ou tracent un cadre avec Maj ; Entrée choisit</translation>
    </message>
    <message>
      <source>as {answer}</source>
      <translation>prédit {answer}</translation>
    </message>
    <message>
      <source>auto</source>
      <translation>auto</translation>
    </message>
    <message>
      <source>before</source>
      <translation>avant</translation>
    </message>
    <message>
      <source>cache_size must be a finite number above 0, not {value}.</source>
      <translation>cache_size doit être un nombre fini supérieur à 0, et non {value}.</translation>
    </message>
    <message>
      <source>categories of "{column}"</source>
      <translation>catégories de « {column} »</translation>
    </message>
    <message>
      <source>category</source>
      <translation>catégorie</translation>
    </message>
    <message>
      <source>chi2 takes no negative features, and PCA makes them. Choose another kernel, or no PCA.</source>
      <translation>chi2 refuse les valeurs négatives, et l’ACP en produit. Changez de noyau, ou retirez l’ACP.</translation>
    </message>
    <message>
      <source>chi2 takes no negative features, and column "{name}" goes down to {value:g}. Choose another kernel.</source>
      <translation>chi2 refuse les valeurs négatives, et la colonne « {name} » descend à {value:g}. Changez de noyau.</translation>
    </message>
    <message>
      <source>choose the class of new points</source>
      <translation>choisir la classe des nouveaux points</translation>
    </message>
    <message>
      <source>class {name}</source>
      <translation>classe {name}</translation>
    </message>
    <message>
      <source>class {name}, with probability {chance:.1%}</source>
      <translation>classe {name}, avec une probabilité de {chance:.1%}</translation>
    </message>
    <message>
      <source>class_weight must hold numbers from 0 to {most:g}, not {value}.</source>
      <translation>class_weight doit contenir des nombres de 0 à {most:g}, et non {value}.</translation>
    </message>
    <message>
      <source>class_weight names {names}, and the classes are {labels}.</source>
      <translation>class_weight nomme {names}, alors que les classes sont {labels}.</translation>
    </message>
    <message>
      <source>classes</source>
      <translation>classes</translation>
    </message>
    <message>
      <source>classes {names}</source>
      <translation>classes {names}</translation>
    </message>
    <message>
      <source>coef0 must be a finite number, not {value}.</source>
      <translation>coef0 doit être un nombre fini, et non {value}.</translation>
    </message>
    <message>
      <source>column "{name}"</source>
      <translation>colonne « {name} »</translation>
    </message>
    <message>
      <source>converged</source>
      <translation>convergé</translation>
    </message>
    <message>
      <source>date</source>
      <translation>date</translation>
    </message>
    <message>
      <source>decision_function_shape must be "ovr" or "ovo", not {value!r}.</source>
      <translation>decision_function_shape doit valoir « ovr » ou « ovo », et non {value!r}.</translation>
    </message>
    <message>
      <source>degree must be a whole number from 0 to 1000, not {value}.</source>
      <translation>degree doit être un entier de 0 à 1000, et non {value}.</translation>
    </message>
    <message>
      <source>delimited text</source>
      <translation>texte délimité</translation>
    </message>
    <message>
      <source>dots an inch</source>
      <translation>points par pouce</translation>
    </message>
    <message>
      <source>drag or use the arrows to turn; wheel, + or − to zoom; Home to reset</source>
      <translation>glisser ou flèches pour tourner ; molette, + ou − pour zoomer ; Début pour réinitialiser</translation>
    </message>
    <message>
      <source>epsilon must be a finite number, 0 or more, not {value}.</source>
      <translation>epsilon doit être un nombre fini, positif ou nul, et non {value}.</translation>
    </message>
    <message>
      <source>f(x) = {f}, class {name}</source>
      <translation>f(x) = {f}, classe {name}</translation>
    </message>
    <message>
      <source>f(x) = {f}, outlier</source>
      <translation>f(x) = {f}, anomalie</translation>
    </message>
    <message>
      <source>f(x) = {f}, usual</source>
      <translation>f(x) = {f}, ordinaire</translation>
    </message>
    <message>
      <source>f(x) = Σ shares + b = {shares} {offset} = {f}</source>
      <translation>f(x) = Σ parts + b = {shares} {offset} = {f}</translation>
    </message>
    <message>
      <source>f(x) is out of range</source>
      <translation>f(x) est hors limites</translation>
    </message>
    <message>
      <source>f(x) runs across, so every row lies on the side that the model gives it.</source>
      <translation>f(x) est en abscisse : chaque ligne est du côté que lui donne le modèle.</translation>
    </message>
    <message>
      <source>f(x): below 0 is an outlier</source>
      <translation>f(x) : anomalie sous 0</translation>
    </message>
    <message>
      <source>f(x): its sign gives the colour, and its size the depth.</source>
      <translation>f(x) : son signe donne la couleur, et sa grandeur l’intensité.</translation>
    </message>
    <message>
      <source>folder</source>
      <translation>dossier</translation>
    </message>
    <message>
      <source>folder of images</source>
      <translation>dossier d’images</translation>
    </message>
    <message>
      <source>folder of texts</source>
      <translation>dossier de textes</translation>
    </message>
    <message>
      <source>free: on the envelope</source>
      <translation>libre : sur l’enveloppe</translation>
    </message>
    <message>
      <source>free: on the margin</source>
      <translation>libre : sur la marge</translation>
    </message>
    <message>
      <source>free: on the tube's edge</source>
      <translation>libre : au bord du tube</translation>
    </message>
    <message>
      <source>gamma must be a finite number, 0 or more, not {value}.</source>
      <translation>gamma doit être un nombre fini, positif ou nul, et non {value}.</translation>
    </message>
    <message>
      <source>gamma must be a number, "variance", "scale" or "auto", not "{value}".</source>
      <translation>gamma doit être un nombre, « variance », « scale » ou « auto », et non « {value} ».</translation>
    </message>
    <message>
      <source>go to the next control, plot or chart</source>
      <translation>passer à la commande, au graphique ou au diagramme suivant</translation>
    </message>
    <message>
      <source>higher</source>
      <translation>plus haut</translation>
    </message>
    <message>
      <source>hold at the cursor, so that the arrows drag; again to let go</source>
      <translation>tenir sous le curseur, pour glisser avec les flèches ; de nouveau pour lâcher</translation>
    </message>
    <message>
      <source>holds free text or IDs ({count:,} different values in {rows:,} rows)</source>
      <translation>contient du texte libre ou des identifiants ({count:,} valeurs distinctes sur {rows:,} lignes)</translation>
    </message>
    <message>
      <source>holds remarks</source>
      <translation>contient des remarques</translation>
    </message>
    <message>
      <source>i has the largest gradient of all that can rise: {gradient}.</source>
      <translation>i peut monter, et a le plus grand gradient : {gradient}.</translation>
    </message>
    <message>
      <source>is a target, which anomaly detection does not use</source>
      <translation>est une cible, inutile en détection d’anomalies</translation>
    </message>
    <message>
      <source>is another output, like "{target}"</source>
      <translation>est une autre sortie, comme « {target} »</translation>
    </message>
    <message>
      <source>is empty</source>
      <translation>est vide</translation>
    </message>
    <message>
      <source>is not one of the model's</source>
      <translation>est inconnue du modèle</translation>
    </message>
    <message>
      <source>is {truth}</source>
      <translation>réel {truth}</translation>
    </message>
    <message>
      <source>it cannot be read here</source>
      <translation>elle est illisible ici</translation>
    </message>
    <message>
      <source>it cannot have {count} as its nr_class</source>
      <translation>son nr_class ne peut pas valoir {count}</translation>
    </message>
    <message>
      <source>it has been altered since it was saved. If that was meant, remove its "checksum" field</source>
      <translation>il a été modifié depuis son enregistrement. Si c’est voulu, retirez son champ « checksum »</translation>
    </message>
    <message>
      <source>it has more than {most} levels of operations</source>
      <translation>elle a plus de {most} niveaux d’opérations</translation>
    </message>
    <message>
      <source>it has no coding for its categories</source>
      <translation>ses catégories n’ont pas de codage</translation>
    </message>
    <message>
      <source>it has no training row</source>
      <translation>il n’a aucune ligne d’apprentissage</translation>
    </message>
    <message>
      <source>it has no {key}</source>
      <translation>il n’a pas de {key}</translation>
    </message>
    <message>
      <source>it has too many classes and features</source>
      <translation>il a trop de classes et de variables</translation>
    </message>
    <message>
      <source>it is compressed in an unknown way</source>
      <translation>sa compression est inconnue</translation>
    </message>
    <message>
      <source>it is cut short</source>
      <translation>il est tronqué</translation>
    </message>
    <message>
      <source>it is cut short before its support vectors</source>
      <translation>il est tronqué avant ses vecteurs de support</translation>
    </message>
    <message>
      <source>it is empty</source>
      <translation>elle est vide</translation>
    </message>
    <message>
      <source>it is longer than {most} characters</source>
      <translation>elle dépasse {most} caractères</translation>
    </message>
    <message>
      <source>it is not an ordinary file</source>
      <translation>ce n’est pas un fichier ordinaire</translation>
    </message>
    <message>
      <source>it is not laid out as svm-scale writes it</source>
      <translation>il n’est pas disposé comme l’écrit svm-scale</translation>
    </message>
    <message>
      <source>it is read-only, or not an ordinary file</source>
      <translation>il est en lecture seule, ou n’est pas un fichier ordinaire</translation>
    </message>
    <message>
      <source>it must depend on the points, through r, dot or a kernel's name</source>
      <translation>elle doit dépendre des points, par r, dot ou le nom d’un noyau</translation>
    </message>
    <message>
      <source>it must depend on the points, through x or y</source>
      <translation>elle doit dépendre des points, par x ou y</translation>
    </message>
    <message>
      <source>it promises {count} support vectors, and has {found}</source>
      <translation>il annonce {count} vecteurs de support, et en a {found}</translation>
    </message>
    <message>
      <source>it says that it is a "{format}"</source>
      <translation>il se déclare « {format} »</translation>
    </message>
    <message>
      <source>its arrays differ in length</source>
      <translation>ses tableaux sont de longueurs différentes</translation>
    </message>
    <message>
      <source>its centre does not match its features</source>
      <translation>son centre ne correspond pas à ses variables</translation>
    </message>
    <message>
      <source>its centre, intercepts, support, coefficients or vectors are missing</source>
      <translation>il lui manque son centre, ses biais, son support, ses coefficients ou ses vecteurs</translation>
    </message>
    <message>
      <source>its chosen plot does not exist</source>
      <translation>son graphique choisi n’existe pas</translation>
    </message>
    <message>
      <source>its class weights do not match its classes</source>
      <translation>ses poids de classes ne correspondent pas à ses classes</translation>
    </message>
    <message>
      <source>its classes do not match its task</source>
      <translation>ses classes ne correspondent pas à sa tâche</translation>
    </message>
    <message>
      <source>its classes mix text and numbers</source>
      <translation>ses classes mêlent texte et nombres</translation>
    </message>
    <message>
      <source>its coded columns are out of order</source>
      <translation>ses colonnes codées sont en désordre</translation>
    </message>
    <message>
      <source>its coded columns do not match its features</source>
      <translation>ses colonnes codées ne correspondent pas à ses variables</translation>
    </message>
    <message>
      <source>its coefficients must be finite</source>
      <translation>ses coefficients doivent être finis</translation>
    </message>
    <message>
      <source>its column names do not match its features</source>
      <translation>ses noms de colonnes ne correspondent pas à ses variables</translation>
    </message>
    <message>
      <source>its files do not match its rows</source>
      <translation>ses fichiers ne correspondent pas à ses lignes</translation>
    </message>
    <message>
      <source>its image does not match its features</source>
      <translation>son image ne correspond pas à ses variables</translation>
    </message>
    <message>
      <source>its indices are out of order</source>
      <translation>ses indices sont en désordre</translation>
    </message>
    <message>
      <source>its intercepts do not match its classes</source>
      <translation>ses biais ne correspondent pas à ses classes</translation>
    </message>
    <message>
      <source>its kernel is precomputed</source>
      <translation>son noyau est précalculé</translation>
    </message>
    <message>
      <source>its kernel needs two features</source>
      <translation>son noyau demande deux variables</translation>
    </message>
    <message>
      <source>its knots do not rise along a line</source>
      <translation>ses nœuds ne sont pas croissants</translation>
    </message>
    <message>
      <source>its label map has other labels</source>
      <translation>sa table d’étiquettes a d’autres étiquettes</translation>
    </message>
    <message>
      <source>its label map has too few features</source>
      <translation>sa table d’étiquettes a trop peu de variables</translation>
    </message>
    <message>
      <source>its label map's columns do not match its features</source>
      <translation>les colonnes de sa table d’étiquettes ne correspondent pas à ses variables</translation>
    </message>
    <message>
      <source>its labelled points do not exist</source>
      <translation>ses points étiquetés n’existent pas</translation>
    </message>
    <message>
      <source>its limits must be finite</source>
      <translation>ses bornes doivent être finies</translation>
    </message>
    <message>
      <source>its network has no neuron</source>
      <translation>son réseau n’a aucun neurone</translation>
    </message>
    <message>
      <source>its nr_sv does not add up to its total_sv</source>
      <translation>la somme de ses nr_sv ne vaut pas son total_sv</translation>
    </message>
    <message>
      <source>its plots differ in task</source>
      <translation>ses graphiques n’ont pas la même tâche</translation>
    </message>
    <message>
      <source>its predictions differ from the model's</source>
      <translation>ses prédictions diffèrent de celles du modèle</translation>
    </message>
    <message>
      <source>its preparation does not match its vectors</source>
      <translation>son prétraitement ne correspond pas à ses vecteurs</translation>
    </message>
    <message>
      <source>its principal components do not match its columns</source>
      <translation>ses composantes principales ne correspondent pas à ses colonnes</translation>
    </message>
    <message>
      <source>its ranges must be finite</source>
      <translation>ses intervalles doivent être finis</translation>
    </message>
    <message>
      <source>its rho must be finite</source>
      <translation>son rho doit être fini</translation>
    </message>
    <message>
      <source>its rows cannot be prepared</source>
      <translation>ses lignes ne peuvent pas être prétraitées</translation>
    </message>
    <message>
      <source>its rows do not match its features</source>
      <translation>ses lignes ne correspondent pas à ses variables</translation>
    </message>
    <message>
      <source>its scaling does not match its columns</source>
      <translation>son échelle ne correspond pas à ses colonnes</translation>
    </message>
    <message>
      <source>its structure does not match its learner</source>
      <translation>sa structure ne correspond pas à son algorithme</translation>
    </message>
    <message>
      <source>its tables differ in size</source>
      <translation>ses tableaux sont de tailles différentes</translation>
    </message>
    <message>
      <source>its target's range is empty</source>
      <translation>l’intervalle de sa cible est vide</translation>
    </message>
    <message>
      <source>its targets do not match its rows</source>
      <translation>ses cibles ne correspondent pas à ses lignes</translation>
    </message>
    <message>
      <source>its texts do not match its features</source>
      <translation>ses textes ne correspondent pas à ses variables</translation>
    </message>
    <message>
      <source>its texts do not match its rows</source>
      <translation>ses textes ne correspondent pas à ses lignes</translation>
    </message>
    <message>
      <source>its tree asks for no known feature</source>
      <translation>son arbre teste une variable inconnue</translation>
    </message>
    <message>
      <source>its tree's nodes do not join up</source>
      <translation>les nœuds de son arbre ne se raccordent pas</translation>
    </message>
    <message>
      <source>its values differ from the model's by up to {gap:.2g}.</source>
      <translation>ses valeurs s’écartent de celles du modèle, jusqu’à {gap:.2g}.</translation>
    </message>
    <message>
      <source>its values for gaps do not match its features</source>
      <translation>ses valeurs de remplacement ne correspondent pas à ses variables</translation>
    </message>
    <message>
      <source>its vectors do not match its coefficients and features</source>
      <translation>ses vecteurs ne correspondent pas à ses coefficients et à ses variables</translation>
    </message>
    <message>
      <source>its version is impossible</source>
      <translation>sa version est impossible</translation>
    </message>
    <message>
      <source>its view is impossible</source>
      <translation>sa vue est impossible</translation>
    </message>
    <message>
      <source>its vocabularies do not match its features</source>
      <translation>ses vocabulaires ne correspondent pas à ses variables</translation>
    </message>
    <message>
      <source>its weights do not match its classes</source>
      <translation>ses poids ne correspondent pas à ses classes</translation>
    </message>
    <message>
      <source>its words do not match their weights</source>
      <translation>ses mots ne correspondent pas à leurs poids</translation>
    </message>
    <message>
      <source>its {key} should have {count} value(s)</source>
      <translation>son {key} devrait avoir {count} valeur(s)</translation>
    </message>
    <message>
      <source>j gains most with it: slope {slope}, curvature {curvature}.</source>
      <translation>j gagne le plus avec lui : pente {slope} ; courbure {curvature}.</translation>
    </message>
    <message>
      <source>k from {low} to {high}</source>
      <translation>k de {low} à {high}</translation>
    </message>
    <message>
      <source>k(probe, x)</source>
      <translation>k(sonde, x)</translation>
    </message>
    <message>
      <source>k(probe, x), from {low} to {high}</source>
      <translation>k(sonde, x), de {low} à {high}</translation>
    </message>
    <message>
      <source>kernel must be a name or a callable, not {value!r}.</source>
      <translation>kernel doit être un nom ou une fonction, et non {value!r}.</translation>
    </message>
    <message>
      <source>line {line} holds more than numbers</source>
      <translation>la ligne {line} ne contient pas que des nombres</translation>
    </message>
    <message>
      <source>line {line} lacks a coefficient</source>
      <translation>il manque un coefficient à la ligne {line}</translation>
    </message>
    <message>
      <source>line {line} starts with "{key}", which has no place there</source>
      <translation>la ligne {line} commence par « {key} », qui n’a pas sa place ici</translation>
    </message>
    <message>
      <source>log₁₀ of the step</source>
      <translation>log₁₀ du pas</translation>
    </message>
    <message>
      <source>lower</source>
      <translation>plus bas</translation>
    </message>
    <message>
      <source>max_iter must be 0 or more, or -1 for the default, not {value:g}.</source>
      <translation>max_iter doit être positif ou nul, ou -1 par défaut, et non {value:g}.</translation>
    </message>
    <message>
      <source>move it, or all that are selected; Esc takes the move back</source>
      <translation>le déplacer, ou toute la sélection ; Échap annule le déplacement</translation>
    </message>
    <message>
      <source>move the cursor, nudge the selected points, or pan</source>
      <translation>déplacer le curseur, les points sélectionnés ou la vue</translation>
    </message>
    <message>
      <source>multiclass must be "ovo" or "ovr", not {value!r}.</source>
      <translation>multiclass doit valoir « ovo » ou « ovr », et non {value!r}.</translation>
    </message>
    <message>
      <source>name each of a kernel's parameters, as in rbf(gamma=2)</source>
      <translation>nommez chaque paramètre du noyau, comme dans rbf(gamma=2)</translation>
    </message>
    <message>
      <source>negative</source>
      <translation>négative</translation>
    </message>
    <message>
      <source>no cell was finished</source>
      <translation>aucune case terminée</translation>
    </message>
    <message>
      <source>none</source>
      <translation>aucune</translation>
    </message>
    <message>
      <source>not converged</source>
      <translation>non convergé</translation>
    </message>
    <message>
      <source>nu = {nu:g} is infeasible: with classes of these sizes it can be at most {limit:.6g}.</source>
      <translation>nu = {nu:g} est irréalisable : avec ces effectifs, il vaut au plus {limit:.6g}.</translation>
    </message>
    <message>
      <source>nu must be above 0 and at most 1, not {value}.</source>
      <translation>nu doit être supérieur à 0 et valoir au plus 1, et non {value}.</translation>
    </message>
    <message>
      <source>number</source>
      <translation>nombre</translation>
    </message>
    <message>
      <source>only a regression's target can be scaled</source>
      <translation>seule la cible d’une régression peut être mise à l’échelle</translation>
    </message>
    <message>
      <source>only numbers or names the rows</source>
      <translation>ne fait que numéroter ou nommer les lignes</translation>
    </message>
    <message>
      <source>only numbers, names, + − * / ^ and brackets are allowed</source>
      <translation>seuls les nombres, les noms, + − * / ^ et les parenthèses sont permis</translation>
    </message>
    <message>
      <source>outlier</source>
      <translation>anomalie</translation>
    </message>
    <message>
      <source>p, the polynomial's degree.</source>
      <translation>p, le degré du polynôme.</translation>
    </message>
    <message>
      <source>pan; with Shift, select</source>
      <translation>déplacer la vue ; avec Maj, sélectionner</translation>
    </message>
    <message>
      <source>point {number}</source>
      <translation>point {number}</translation>
    </message>
    <message>
      <source>points</source>
      <translation>points</translation>
    </message>
    <message>
      <source>sample_weight has shape {shape}, and X has {count} rows.</source>
      <translation>sample_weight a la forme {shape}, et X a {count} lignes.</translation>
    </message>
    <message>
      <source>sample_weight is too large to compute with, in row {row}.</source>
      <translation>sample_weight est trop grand pour le calcul, à la ligne {row}.</translation>
    </message>
    <message>
      <source>scikit-learn script</source>
      <translation>Script scikit-learn</translation>
    </message>
    <message>
      <source>seconds</source>
      <translation>secondes</translation>
    </message>
    <message>
      <source>select the next or the previous point</source>
      <translation>sélectionner le point suivant ou précédent</translation>
    </message>
    <message>
      <source>show takes an SVC, NuSVC, SVR, NuSVR or OneClassSVM, not a {name}.</source>
      <translation>show prend un SVC, NuSVC, SVR, NuSVR ou OneClassSVM, et non un {name}.</translation>
    </message>
    <message>
      <source>show the cursor, then click there; with Shift, the right button</source>
      <translation>montrer le curseur, puis y cliquer ; avec Maj, le bouton droit</translation>
    </message>
    <message>
      <source>still solving</source>
      <translation>en cours</translation>
    </message>
    <message>
      <source>svm-scale and svm-predict</source>
      <translation>svm-scale et svm-predict</translation>
    </message>
    <message>
      <source>svm-scale can take neither logarithms nor principal components.</source>
      <translation>svm-scale ne calcule ni logarithmes ni composantes principales.</translation>
    </message>
    <message>
      <source>svm-scale cannot turn categories into numbers.</source>
      <translation>svm-scale ne convertit pas les catégories en nombres.</translation>
    </message>
    <message>
      <source>svm-scale prints only six digits.</source>
      <translation>svm-scale n’écrit que six chiffres.</translation>
    </message>
    <message>
      <source>svmstudio could not work out this model: {error}</source>
      <translation>svmstudio n’a pas pu calculer ce modèle : {error}</translation>
    </message>
    <message>
      <source>svmstudio ended before you could save. It kept a copy on {when}.</source>
      <translation>svmstudio s’est arrêté avant que vous ayez pu enregistrer. Date de la copie gardée : {when}.</translation>
    </message>
    <message>
      <source>svmstudio model</source>
      <translation>Modèle svmstudio</translation>
    </message>
    <message>
      <source>svmstudio project (*.svmstudio)</source>
      <translation>Projet svmstudio (*.svmstudio)</translation>
    </message>
    <message>
      <source>svmstudio's own reader, as svm-predict is not installed</source>
      <translation>le lecteur de svmstudio, svm-predict n’étant pas installé</translation>
    </message>
    <message>
      <source>test</source>
      <translation>test</translation>
    </message>
    <message>
      <source>text</source>
      <translation>texte</translation>
    </message>
    <message>
      <source>the brackets do not match</source>
      <translation>les parenthèses ne sont pas appariées</translation>
    </message>
    <message>
      <source>the kernel is undefined here</source>
      <translation>le noyau n’est pas défini ici</translation>
    </message>
    <message>
      <source>the rest</source>
      <translation>le reste</translation>
    </message>
    <message>
      <source>there is no kernel or name "{name}". Use: {known}</source>
      <translation>« {name} » n’est ni un noyau ni un nom connu. Utilisez : {known}</translation>
    </message>
    <message>
      <source>there is no kernel_type "{name}"</source>
      <translation>il n’existe pas de kernel_type « {name} »</translation>
    </message>
    <message>
      <source>there is no svm_type "{name}"</source>
      <translation>il n’existe pas de svm_type « {name} »</translation>
    </message>
    <message>
      <source>this divides by 0</source>
      <translation>ceci divise par 0</translation>
    </message>
    <message>
      <source>this is not a finite number</source>
      <translation>ceci n’est pas un nombre fini</translation>
    </message>
    <message>
      <source>times their size</source>
      <translation>fois leur taille</translation>
    </message>
    <message>
      <source>tol must be a finite number above 0, not {value}.</source>
      <translation>tol doit être un nombre fini supérieur à 0, et non {value}.</translation>
    </message>
    <message>
      <source>train</source>
      <translation>appr.</translation>
    </message>
    <message>
      <source>two categories have the same name</source>
      <translation>deux catégories ont le même nom</translation>
    </message>
    <message>
      <source>two classes have the same label</source>
      <translation>deux classes ont la même étiquette</translation>
    </message>
    <message>
      <source>two classes have the same name</source>
      <translation>deux classes ont le même nom</translation>
    </message>
    <message>
      <source>unconstrained optimum</source>
      <translation>optimum sans contrainte</translation>
    </message>
    <message>
      <source>untitled</source>
      <translation>sans-titre</translation>
    </message>
    <message>
      <source>usual</source>
      <translation>ordinaire</translation>
    </message>
    <message>
      <source>w = 0: there is no hyperplane to measure from.</source>
      <translation>w = 0 : il n’y a pas d’hyperplan d’où mesurer.</translation>
    </message>
    <message>
      <source>w is 0, so there is no boundary.</source>
      <translation>w est nul : il n’y a pas de frontière.</translation>
    </message>
    <message>
      <source>w, width</source>
      <translation>w, largeur</translation>
    </message>
    <message>
      <source>was left out on request</source>
      <translation>a été écartée à votre demande</translation>
    </message>
    <message>
      <source>withheld: the kernel is not positive here</source>
      <translation>sans objet : le noyau n’est pas positif ici</translation>
    </message>
    <message>
      <source>write a product with *, as in 2*r</source>
      <translation>écrivez un produit avec *, comme dans 2*r</translation>
    </message>
    <message>
      <source>y has a label that is NaN or infinite.</source>
      <translation>y a une étiquette NaN ou infinie.</translation>
    </message>
    <message>
      <source>y has a missing label, or mixes labels of different types.</source>
      <translation>y a une étiquette manquante, ou mêle des étiquettes de types différents.</translation>
    </message>
    <message>
      <source>y has a missing label.</source>
      <translation>y a une étiquette manquante.</translation>
    </message>
    <message>
      <source>y is −1 for {negative} and +1 for {positive}.</source>
      <translation>y vaut −1 pour {negative} et +1 pour {positive}.</translation>
    </message>
    <message>
      <source>y must hold one value for each of the {count} rows of X.</source>
      <translation>y doit contenir une valeur pour chacune des {count} lignes de X.</translation>
    </message>
    <message>
      <source>y was given without X.</source>
      <translation>y a été donné sans X.</translation>
    </message>
    <message>
      <source>your data</source>
      <translation>vos données</translation>
    </message>
    <message>
      <source>y·f(x): below 0 is a mistake</source>
      <translation>y·f(x) : erreur sous 0</translation>
    </message>
    <message>
      <source>y·f(x): below 0 is a mistake, and 1 is the margin</source>
      <translation>y·f(x) : erreur sous 0, marge à 1</translation>
    </message>
    <message>
      <source>zoom</source>
      <translation>zoomer</translation>
    </message>
    <message>
      <source>{accuracy} (balanced {balanced:.1%})</source>
      <translation>{accuracy} (équilibrée : {balanced:.1%})</translation>
    </message>
    <message>
      <source>{across:,} × {down:,} pixels, {width:.0f} × {height:.0f} mm</source>
      <translation>{across:,} × {down:,} pixels, {width:.0f} × {height:.0f} mm</translation>
    </message>
    <message>
      <source>{baseline}. On {rows:,} training rows.</source>
      <translation>{baseline}. Sur {rows:,} lignes d’apprentissage.</translation>
    </message>
    <message>
      <source>{column} (as prepared)</source>
      <translation>{column} (après prétraitement)</translation>
    </message>
    <message>
      <source>{count:,}</source>
      <translation>{count:,}</translation>
    </message>
    <message>
      <source>{count:,} (an SVM: {fewer:,})</source>
      <translation>{count:,} (un SVM : {fewer:,})</translation>
    </message>
    <message>
      <source>{count:,} a second</source>
      <translation>{count:,} par seconde</translation>
    </message>
    <message>
      <source>{count:,} categories</source>
      <translation>{count:,} catégories</translation>
    </message>
    <message>
      <source>{count:,} classes</source>
      <translation>{count:,} classes</translation>
    </message>
    <message>
      <source>{count:,} different words</source>
      <translation>{count:,} mots distincts</translation>
    </message>
    <message>
      <source>{count:,} feature</source>
      <translation>{count:,} variable</translation>
    </message>
    <message>
      <source>{count:,} features</source>
      <translation>{count:,} variables</translation>
    </message>
    <message>
      <source>{count:,} lines are empty and were skipped, so they have no prediction. The first is line {line}.</source>
      <translation>{count:,} lignes vides ont été ignorées : elles n’ont donc pas de prédiction. La première est la ligne {line}.</translation>
    </message>
    <message>
      <source>{count:,} lines sum up the rows above them and were skipped, the first being line {line}: "{row}". If they are data, keep totals (--keep-totals).</source>
      <translation>{count:,} lignes totalisent celles du dessus et ont été ignorées, à commencer par la ligne {line} : « {row} ». Si ce sont des données, gardez les totaux (--keep-totals).</translation>
    </message>
    <message>
      <source>{count:,} lines were skipped in all, the last being line {line}.</source>
      <translation>{count:,} lignes ignorées en tout, la dernière étant la ligne {line}.</translation>
    </message>
    <message>
      <source>{count:,} more</source>
      <translation>{count:,} de plus</translation>
    </message>
    <message>
      <source>{count:,} point from a lesson</source>
      <translation>{count:,} point d’une leçon</translation>
    </message>
    <message>
      <source>{count:,} point of your own</source>
      <translation>{count:,} point à vous</translation>
    </message>
    <message>
      <source>{count:,} points from a lesson</source>
      <translation>{count:,} points d’une leçon</translation>
    </message>
    <message>
      <source>{count:,} points of your own</source>
      <translation>{count:,} points à vous</translation>
    </message>
    <message>
      <source>{count:,} row</source>
      <translation>{count:,} ligne</translation>
    </message>
    <message>
      <source>{count:,} row has no "{column}" and was left out, on line {line}.</source>
      <translation>{count:,} ligne sans « {column} » a été écartée : la ligne {line}.</translation>
    </message>
    <message>
      <source>{count:,} rows</source>
      <translation>{count:,} lignes</translation>
    </message>
    <message>
      <source>{count:,} rows have no "{column}" and were left out, the first on line {line}.</source>
      <translation>{count:,} lignes sans « {column} » ont été écartées, à commencer par la ligne {line}.</translation>
    </message>
    <message>
      <source>{count:,} rows lie on a boundary, and fall on its other side.</source>
      <translation>{count:,} lignes sont sur une frontière, et tombent de l’autre côté.</translation>
    </message>
    <message>
      <source>{count:,} steps.</source>
      <translation>{count:,} pas.</translation>
    </message>
    <message>
      <source>{count:,} test rows</source>
      <translation>{count:,} lignes de test</translation>
    </message>
    <message>
      <source>{count:,} training rows</source>
      <translation>{count:,} lignes d’apprentissage</translation>
    </message>
    <message>
      <source>{count:,}: {names}</source>
      <translation>{count:,} : {names}</translation>
    </message>
    <message>
      <source>{count} ({selected} selected)</source>
      <translation>{count} (sélection : {selected})</translation>
    </message>
    <message>
      <source>{count} components</source>
      <translation>{count} composantes</translation>
    </message>
    <message>
      <source>{count} days</source>
      <translation>{count} jours</translation>
    </message>
    <message>
      <source>{count} folds need at least {needed} rows, and there are {rows}. Use fewer folds.</source>
      <translation>{count} plis demandent au moins {needed} lignes, et il y en a {rows}. Prenez moins de plis.</translation>
    </message>
    <message>
      <source>{count} folds need {count} training rows of every class, and these have fewer: {classes}. Use fewer folds, add rows, or leave those classes out.</source>
      <translation>{count} plis demandent {count} lignes d’apprentissage par classe, et celles-ci en ont moins : {classes}. Prenez moins de plis, ajoutez des lignes ou écartez ces classes.</translation>
    </message>
    <message>
      <source>{count} row lies on a boundary, and falls on its other side.</source>
      <translation>{count} ligne est sur une frontière, et tombe de l’autre côté.</translation>
    </message>
    <message>
      <source>{equation} (standardised)</source>
      <translation>{equation} (centré réduit)</translation>
    </message>
    <message>
      <source>{features} ({width} × {height} grey pixels)</source>
      <translation>{features} ({width} × {height} pixels en gris)</translation>
    </message>
    <message>
      <source>{features} ({width} × {height} pixels in colour)</source>
      <translation>{features} ({width} × {height} pixels en couleur)</translation>
    </message>
    <message>
      <source>{file} already exists. To replace it, choose it by its full name.</source>
      <translation>{file} existe déjà. Pour le remplacer, choisissez-le par son nom complet.</translation>
    </message>
    <message>
      <source>{file} cannot be read as an image. Save it again as PNG or JPEG, or remove it.</source>
      <translation>{file} n’est pas une image lisible. Réenregistrez-le en PNG ou en JPEG, ou retirez-le.</translation>
    </message>
    <message>
      <source>{file} cannot be read: {reason}. Check its name and permissions.</source>
      <translation>Impossible de lire {file} : {reason}. Vérifiez son nom et ses droits d’accès.</translation>
    </message>
    <message>
      <source>{file} could not be read: {cause}.</source>
      <translation>Impossible de lire {file} : {cause}.</translation>
    </message>
    <message>
      <source>{file} could not be written: {cause}. Nothing was changed; choose another place.</source>
      <translation>Impossible d’écrire {file} : {cause}. Rien n’a été modifié ; choisissez un autre emplacement.</translation>
    </message>
    <message>
      <source>{file} has a line of more than {limit:,} characters. Put each row on a line of its own.</source>
      <translation>{file} a une ligne de plus de {limit:,} caractères. Allez à la ligne après chaque exemple.</translation>
    </message>
    <message>
      <source>{file} has a precomputed kernel, which cannot be worked out on new rows. Use svm-predict.</source>
      <translation>{file} a un noyau précalculé, impossible à évaluer sur de nouvelles lignes. Utilisez svm-predict.</translation>
    </message>
    <message>
      <source>{file} has labels that training never saw: {unseen}. The model knows {known}. Correct them, or train on rows that have them.</source>
      <translation>{file} a des étiquettes absentes de l’apprentissage : {unseen}. Le modèle connaît {known}. Corrigez-les, ou apprenez sur des lignes qui les contiennent.</translation>
    </message>
    <message>
      <source>{file} has more than {limit:,} columns. Keep fewer.</source>
      <translation>{file} a plus de {limit:,} colonnes. Gardez-en moins.</translation>
    </message>
    <message>
      <source>{file} has more than {limit:,} pixels. Make it smaller, or remove it.</source>
      <translation>{file} a plus de {limit:,} pixels. Réduisez-le, ou retirez-le.</translation>
    </message>
    <message>
      <source>{file} has more than {limit:,} rows. Use a sample of them.</source>
      <translation>{file} a plus de {limit:,} lignes. Prenez-en un échantillon.</translation>
    </message>
    <message>
      <source>{file} has no column "{column}" with the true answers, so nothing can be scored. Add it.</source>
      <translation>{file} n’a pas de colonne « {column} » avec les bonnes réponses : rien ne peut être évalué. Ajoutez-la.</translation>
    </message>
    <message>
      <source>{file} has no column "{column}". Give one of its names ({names}), or a number from 1 to {count}.</source>
      <translation>{file} n’a pas de colonne « {column} ». Donnez l’un de ses noms ({names}), ou un numéro de 1 à {count}.</translation>
    </message>
    <message>
      <source>{file} has no column "{name}" to score against.</source>
      <translation>{file} n’a pas de colonne « {name} » pour l’évaluation.</translation>
    </message>
    <message>
      <source>{file} has no column left to use as a feature. It needs one beside the target, separated by commas, semicolons, tabs or blanks.</source>
      <translation>{file} n’a plus de colonne utilisable comme variable. Il en faut une à côté de la cible, séparée par des virgules, des points-virgules, des tabulations ou des espaces.</translation>
    </message>
    <message>
      <source>{file} has no column left to use as a feature: {reasons}. Add a column of numbers, categories or dates, or read one as text (--text).</source>
      <translation>{file} n’a plus de colonne utilisable comme variable : {reasons}. Ajoutez une colonne de nombres, de catégories ou de dates, ou lisez-en une comme du texte (--text).</translation>
    </message>
    <message>
      <source>{file} has no column to use as the target. Choose one (--target).</source>
      <translation>{file} n’a pas de colonne à prendre pour cible. Choisissez-en une (--target).</translation>
    </message>
    <message>
      <source>{file} has no labels. Start each line with one, or detect anomalies.</source>
      <translation>{file} n’a pas d’étiquettes. Commencez chaque ligne par la sienne, ou détectez des anomalies.</translation>
    </message>
    <message>
      <source>{file} has no rows after its @data line, or no @attribute lines.</source>
      <translation>{file} n’a rien après sa ligne @data, ou n’a pas de lignes @attribute.</translation>
    </message>
    <message>
      <source>{file} has no rows of data. Write a point a line, such as 1.5,2,red.</source>
      <translation>{file} n’a aucune ligne de données. Écrivez un point par ligne, comme 1,5;2;rouge.</translation>
    </message>
    <message>
      <source>{file} has no sheet "{sheet}". Choose one of {names}.</source>
      <translation>{file} n’a pas de feuille « {sheet} ». Choisissez parmi {names}.</translation>
    </message>
    <message>
      <source>{file} has nothing to score or learn from. Put each class's files in a folder.</source>
      <translation>{file} n’a rien à évaluer ni à apprendre. Rangez les fichiers de chaque classe dans un dossier.</translation>
    </message>
    <message>
      <source>{file} has the index 0, but the model's features are numbered from 1. Number both files alike.</source>
      <translation>{file} a l’indice 0, mais les variables du modèle sont numérotées à partir de 1. Numérotez les deux fichiers de la même façon.</translation>
    </message>
    <message>
      <source>{file} has {count:,} images of {size:,} values, which is more than {limit:,} in all. Use fewer, or a smaller size (--image-size).</source>
      <translation>{file} a {count:,} images de {size:,} valeurs, soit plus de {limit:,} en tout. Prenez-en moins, ou une taille plus petite (--image-size).</translation>
    </message>
    <message>
      <source>{file} has {count} columns, which cannot be matched by position to the model's {wanted} ({names}). Lay it out like the training file.</source>
      <translation>{file} a {count} colonnes, impossibles à apparier par position aux {wanted} du modèle ({names}). Disposez-le comme le fichier d’apprentissage.</translation>
    </message>
    <message>
      <source>{file} holds more than the limit of {most:,} MB.</source>
      <translation>{file} dépasse la limite de {most:,} Mo.</translation>
    </message>
    <message>
      <source>{file} holds more than {limit:,} MB of text. Use a sample of its files.</source>
      <translation>{file} contient plus de {limit:,} Mo de texte. Prenez un échantillon de ses fichiers.</translation>
    </message>
    <message>
      <source>{file} holds more than {limit:,} files. Use a sample of them.</source>
      <translation>{file} contient plus de {limit:,} fichiers. Prenez-en un échantillon.</translation>
    </message>
    <message>
      <source>{file} holds no image, and the model takes images. Give PNG or JPEG files.</source>
      <translation>{file} ne contient aucune image, et le modèle prend des images. Donnez des fichiers PNG ou JPEG.</translation>
    </message>
    <message>
      <source>{file} holds no text, and the model takes texts. Give text or HTML files.</source>
      <translation>{file} ne contient aucun texte, et le modèle prend des textes. Donnez des fichiers texte ou HTML.</translation>
    </message>
    <message>
      <source>{file} holds only numbers, but the model's column "{column}" does not. Give a table with a header.</source>
      <translation>{file} ne contient que des nombres, contrairement à la colonne « {column} » du modèle. Donnez un tableau avec un en-tête.</translation>
    </message>
    <message>
      <source>{file} is a damaged or incomplete gzip file. Fetch it again.</source>
      <translation>{file} est un fichier gzip endommagé ou incomplet. Récupérez-le de nouveau.</translation>
    </message>
    <message>
      <source>{file} is a damaged or locked workbook, or another kind of archive. Unpack it, or save the table as CSV.</source>
      <translation>{file} est un classeur endommagé ou verrouillé, ou une autre sorte d’archive. Décompressez-le, ou enregistrez le tableau en CSV.</translation>
    </message>
    <message>
      <source>{file} is a folder with no folders of images or texts in it. Put the files of each class in a folder of their own, detect anomalies (--task detect), or choose a table inside it.</source>
      <translation>{file} est un dossier sans dossiers d’images ni de textes. Rangez les fichiers de chaque classe dans leur propre dossier, détectez des anomalies (--task detect), ou choisissez-y un tableau.</translation>
    </message>
    <message>
      <source>{file} is a folder, whose classes are the folders inside it. Choose no column, and no regression.</source>
      <translation>{file} est un dossier, dont les classes sont les sous-dossiers. Ne choisissez ni colonne ni régression.</translation>
    </message>
    <message>
      <source>{file} is a folder. Choose a file inside it.</source>
      <translation>{file} est un dossier. Choisissez-y un fichier.</translation>
    </message>
    <message>
      <source>{file} is a model, which has no rows to show. Open it in the window, or use svmstudio predict.</source>
      <translation>{file} est un modèle, sans lignes à afficher. Ouvrez-le dans la fenêtre, ou utilisez svmstudio predict.</translation>
    </message>
    <message>
      <source>{file} is a project or a model, not a table. Give a file of rows, such as a CSV.</source>
      <translation>{file} est un projet ou un modèle, et non un tableau. Donnez un fichier de lignes, par exemple en CSV.</translation>
    </message>
    <message>
      <source>{file} is damaged, or is not an svmstudio model: {cause}.</source>
      <translation>{file} est endommagé, ou n’est pas un modèle svmstudio : {cause}.</translation>
    </message>
    <message>
      <source>{file} is damaged, or is not an svmstudio project: {cause}.</source>
      <translation>{file} est endommagé, ou n’est pas un projet svmstudio : {cause}.</translation>
    </message>
    <message>
      <source>{file} is damaged, or is not an svmstudio recovery copy: {cause}.</source>
      <translation>{file} est endommagé, ou n’est pas une copie de secours svmstudio : {cause}.</translation>
    </message>
    <message>
      <source>{file} is damaged: {cause}. Write it again from its source.</source>
      <translation>{file} est endommagé : {cause}. Régénérez-le depuis sa source.</translation>
    </message>
    <message>
      <source>{file} is empty. Choose a file with one row for each point.</source>
      <translation>{file} est vide. Choisissez un fichier avec une ligne par point.</translation>
    </message>
    <message>
      <source>{file} is in the way: it would be taken as part of this model, and svmstudio did not write it as it is. Move it, or choose another name.</source>
      <translation>{file} gêne : il passerait pour une partie de ce modèle, et svmstudio ne l’a pas écrit tel quel. Déplacez-le, ou choisissez un autre nom.</translation>
    </message>
    <message>
      <source>{file} is larger than {limit:,} MB. Use a sample of its rows.</source>
      <translation>{file} dépasse {limit:,} Mo. Prenez un échantillon de ses lignes.</translation>
    </message>
    <message>
      <source>{file} is not a table, and the model needs the columns {names}. Give a table that has them.</source>
      <translation>{file} n’est pas un tableau, et le modèle a besoin des colonnes {names}. Donnez un tableau qui les contient.</translation>
    </message>
    <message>
      <source>{file} is not readable text. Give its encoding (--encoding), or save the table as CSV in UTF-8.</source>
      <translation>{file} n’est pas un texte lisible. Indiquez son encodage (--encoding), ou enregistrez le tableau en CSV UTF-8.</translation>
    </message>
    <message>
      <source>{file} is one image. Give a folder that holds a folder of images for each class.</source>
      <translation>{file} est une seule image. Donnez un dossier qui contient un dossier d’images par classe.</translation>
    </message>
    <message>
      <source>{file} is one of the files that were read. Choose another name.</source>
      <translation>{file} est l’un des fichiers lus. Choisissez un autre nom.</translation>
    </message>
    <message>
      <source>{file} is sparse, so "{column}" can only be a number, or left out.</source>
      <translation>{file} est creux : « {column} » ne peut être que numérique, ou écartée.</translation>
    </message>
    <message>
      <source>{file} is split into "train" and "test", which are not classes. Choose one.</source>
      <translation>{file} est divisé en « train » et « test », qui ne sont pas des classes. Choisissez l’un des deux.</translation>
    </message>
    <message>
      <source>{file} lacks what the model needs: {columns}. Add or rename columns; it has {names}.</source>
      <translation>Il manque à {file} ce dont le modèle a besoin : {columns}. Ajoutez ou renommez des colonnes ; il a {names}.</translation>
    </message>
    <message>
      <source>{file} marks its own target, which starts each line. Choose no target.</source>
      <translation>{file} indique sa propre cible, en début de ligne. N’en choisissez pas.</translation>
    </message>
    <message>
      <source>{file} spans {rows:,} rows and {columns:,} columns, which is more than {limit:,} cells. Keep fewer.</source>
      <translation>{file} s’étend sur {rows:,} lignes et {columns:,} colonnes, soit plus de {limit:,} cellules. Gardez-en moins.</translation>
    </message>
    <message>
      <source>{file} unpacks to more than {limit:,} MB. Save a sample of its rows, as plain CSV.</source>
      <translation>Décompressé, {file} dépasse {limit:,} Mo. Enregistrez un échantillon de ses lignes, en simple CSV.</translation>
    </message>
    <message>
      <source>{file} was saved by a newer svmstudio: its format is version {found}, and this one reads up to {known}. Update svmstudio to open it.</source>
      <translation>{file} vient d’un svmstudio plus récent : son format est en version {found}, et celui-ci lit jusqu’à la version {known}. Mettez svmstudio à jour pour l’ouvrir.</translation>
    </message>
    <message>
      <source>{file} was written with another {model} or {range}: one has been changed, or is missing. Export the model again, or move {file} away to do without its names.</source>
      <translation>{file} a été écrit avec un autre {model} ou {range} : l’un d’eux a changé, ou manque. Réexportez le modèle, ou déplacez {file} pour vous passer de ses noms.</translation>
    </message>
    <message>
      <source>{file}, column "{column}": the model does not show whether training read {percent:g}% as {percent:g}, as from text, or as {share:g}, as from a workbook. Give plain numbers on the scale that training had.</source>
      <translation>{file}, colonne « {column} » : le modèle n’indique pas si l’apprentissage a lu {percent:g} % comme {percent:g}, comme dans du texte, ou comme {share:g}, comme dans un classeur. Donnez de simples nombres, à l’échelle de l’apprentissage.</translation>
    </message>
    <message>
      <source>{file}, column "{column}": the model expects values nearer to {percent:g} than to {share:g}, and this workbook does not show whether they are percentages. Save it as an xlsx file or as CSV.</source>
      <translation>{file}, colonne « {column} » : le modèle attend des valeurs plus proches de {percent:g} que de {share:g}, et ce classeur n’indique pas si ce sont des pourcentages. Enregistrez-le en xlsx ou en CSV.</translation>
    </message>
    <message>
      <source>{file}, line {line}, column "{column}": "{value}" has another decimal mark than the one chosen. Choose again.</source>
      <translation>{file}, ligne {line}, colonne « {column} » : « {value} » n’a pas le séparateur décimal choisi. Choisissez-en un autre.</translation>
    </message>
    <message>
      <source>{file}, line {line}, column "{column}": "{value}" has another decimal mark than the rest of the column. Use either points or commas throughout.</source>
      <translation>{file}, ligne {line}, colonne « {column} » : « {value} » n’a pas le même séparateur décimal que le reste de la colonne. Mettez partout des points, ou partout des virgules.</translation>
    </message>
    <message>
      <source>{file}, line {line}, column "{column}": "{value}" has another unit than "{other}". Use only one.</source>
      <translation>{file}, ligne {line}, colonne « {column} » : « {value} » n’a pas la même unité que « {other} ». N’en gardez qu’une.</translation>
    </message>
    <message>
      <source>{file}, line {line}, column "{column}": "{value}" is not a date, and the model needs one. Write it like 2024-01-31, or leave the cell empty.</source>
      <translation>{file}, ligne {line}, colonne « {column} » : « {value} » n’est pas une date, et le modèle en attend une. Écrivez-la comme 2024-01-31, ou laissez la cellule vide.</translation>
    </message>
    <message>
      <source>{file}, line {line}, column "{column}": "{value}" is not a date. Write it like 2024-01-31, read the column as categories (--categorical), or leave it out (--ignore).</source>
      <translation>{file}, ligne {line}, colonne « {column} » : « {value} » n’est pas une date. Écrivez-la comme 2024-01-31, lisez la colonne comme des catégories (--categorical), ou écartez-la (--ignore).</translation>
    </message>
    <message>
      <source>{file}, line {line}, column "{column}": "{value}" is not a number, and the model needs one. Correct it, or leave the cell empty.</source>
      <translation>{file}, ligne {line}, colonne « {column} » : « {value} » n’est pas un nombre, et le modèle en attend un. Corrigez la cellule, ou laissez-la vide.</translation>
    </message>
    <message>
      <source>{file}, line {line}, column "{column}": "{value}" is not a number. Correct it, read the column as categories (--categorical), or leave it out (--ignore).</source>
      <translation>{file}, ligne {line}, colonne « {column} » : « {value} » n’est pas un nombre. Corrigez-le, lisez la colonne comme des catégories (--categorical), ou écartez-la (--ignore).</translation>
    </message>
    <message>
      <source>{file}, line {line}, column "{column}": "{value}" is too large to compute with. Correct it, or use a larger unit.</source>
      <translation>{file}, ligne {line}, colonne « {column} » : « {value} » est trop grand pour le calcul. Corrigez-le, ou prenez une unité plus grande.</translation>
    </message>
    <message>
      <source>{file}, line {line}, column "{column}": "{value}" is too long for a label. Shorten it to {limit} characters, or choose another target.</source>
      <translation>{file}, ligne {line}, colonne « {column} » : « {value} » est trop long pour une étiquette. Ramenez-le à {limit} caractères, ou changez de cible.</translation>
    </message>
    <message>
      <source>{file}, line {line}, column "{column}": in "{value}", "{mark}" could mark decimals or thousands, and the model does not settle which. Write {whole} or {fraction}, or say which is the decimal mark (--decimal).</source>
      <translation>{file}, ligne {line}, colonne « {column} » : dans « {value} », « {mark} » peut marquer les décimales ou les milliers, et le modèle ne permet pas de trancher. Écrivez {whole} ou {fraction}, ou indiquez le séparateur décimal (--decimal).</translation>
    </message>
    <message>
      <source>{file}, line {line}, column "{column}": in "{value}", "{mark}" could mark decimals or thousands. Say which is the decimal mark (--decimal).</source>
      <translation>{file}, ligne {line}, colonne « {column} » : dans « {value} », « {mark} » peut marquer les décimales ou les milliers. Indiquez le séparateur décimal (--decimal).</translation>
    </message>
    <message>
      <source>{file}, line {line}, column "{column}": in "{value}", the day or the month could come first. Write it like 2024-01-31, or say which (--day-first or --month-first).</source>
      <translation>{file}, ligne {line}, colonne « {column} » : dans « {value} », le jour ou le mois peut venir en premier. Écrivez la date comme 2024-01-31, ou indiquez l’ordre (--day-first or --month-first).</translation>
    </message>
    <message>
      <source>{file}, line {line}: "{value}" does not fit LIBSVM's format. Write one label and then index:value pairs, with decimal points, as in 1 3:0.5 7:2.</source>
      <translation>{file}, ligne {line} : « {value} » ne suit pas le format LIBSVM. Écrivez une étiquette puis des paires indice:valeur, avec des points décimaux, comme 1 3:0.5 7:2.</translation>
    </message>
    <message>
      <source>{file}, line {line}: "{value}" is not a sparse row. Write {{index value, …}}, with distinct indices from 0 to {last} and no weight.</source>
      <translation>{file}, ligne {line} : « {value} » n’est pas une ligne creuse. Écrivez {{indice valeur, …}}, avec des indices distincts de 0 à {last} et sans poids.</translation>
    </message>
    <message>
      <source>{file}, line {line}: "{value}" needs a name and a type: numeric, string, date or {{a list}}.</source>
      <translation>{file}, ligne {line} : il faut à « {value} » un nom et un type : numeric, string, date ou {{une liste}}.</translation>
    </message>
    <message>
      <source>{file}, line {line}: a quotation mark is not closed, or a cell is far too long. Correct it.</source>
      <translation>{file}, ligne {line} : un guillemet n’est pas refermé, ou une cellule est bien trop longue. Corrigez la ligne.</translation>
    </message>
    <message>
      <source>{file}, line {line}: a value is too large to compute with. Correct it, or use a larger unit.</source>
      <translation>{file}, ligne {line} : une valeur est trop grande pour le calcul. Corrigez-la, ou prenez une unité plus grande.</translation>
    </message>
    <message>
      <source>{file}, line {line}: expected {width} cells but found {count}, in "{value}". Complete or delete the row, and put quotes round a cell that holds the separator.</source>
      <translation>{file}, ligne {line} : {width} cellules attendues, mais {count} dans « {value} ». Complétez ou supprimez la ligne, et mettez entre guillemets toute cellule qui contient le séparateur.</translation>
    </message>
    <message>
      <source>{file}, line {line}: the index {index:,.0f} is past the limit of {limit:,}. Number the features afresh.</source>
      <translation>{file}, ligne {line} : l’indice {index:,.0f} dépasse la limite de {limit:,}. Renumérotez les variables.</translation>
    </message>
    <message>
      <source>{file}, line {line}: the index {index} occurs twice. Keep one.</source>
      <translation>{file}, ligne {line} : l’indice {index} figure deux fois. N’en gardez qu’un.</translation>
    </message>
    <message>
      <source>{file}: column "{column}" is empty, so it cannot be the target. Choose another.</source>
      <translation>{file} : la colonne « {column} » est vide, et ne peut pas être la cible. Choisissez-en une autre.</translation>
    </message>
    <message>
      <source>{file}: column "{name}" holds a {found}, and the model was trained on a {wanted}.</source>
      <translation>{file} : la colonne « {name} » est de type {found}, et le modèle a appris sur le type {wanted}.</translation>
    </message>
    <message>
      <source>{folds}-fold cross-validated R²</source>
      <translation>R² en validation croisée à {folds} plis</translation>
    </message>
    <message>
      <source>{folds}-fold cross-validated accuracy, %</source>
      <translation>Exactitude en validation croisée à {folds} plis, %</translation>
    </message>
    <message>
      <source>{folds}-fold cross-validated balanced accuracy, %</source>
      <translation>Exactitude équilibrée en validation croisée à {folds} plis, %</translation>
    </message>
    <message>
      <source>{form} needs a target to classify, and {name} has none.</source>
      <translation>{form} a besoin d’une cible pour classer, et {name} n’en a pas.</translation>
    </message>
    <message>
      <source>{form} needs a target to regress, and {name} has none.</source>
      <translation>{form} a besoin d’une cible pour la régression, et {name} n’en a pas.</translation>
    </message>
    <message>
      <source>{images}: none of {count:,} wrong</source>
      <translation>{images} : aucune erreur sur {count:,}</translation>
    </message>
    <message>
      <source>{images}: {count:,}, the largest errors first</source>
      <translation>{images} : {count:,}, par erreur décroissante</translation>
    </message>
    <message>
      <source>{images}: {flagged:,} of {count:,} flagged as outliers</source>
      <translation>{images} : {flagged:,} sur {count:,} en anomalie</translation>
    </message>
    <message>
      <source>{images}: {flagged:,} of {count:,} wrong, mistakes first</source>
      <translation>{images} : {flagged:,} sur {count:,} en erreur, en tête</translation>
    </message>
    <message>
      <source>{kernel}: {finding}</source>
      <translation>{kernel} : {finding}</translation>
    </message>
    <message>
      <source>{key} must be a number</source>
      <translation>{key} doit être un nombre</translation>
    </message>
    <message>
      <source>{key} must be a number above 0</source>
      <translation>{key} doit être un nombre supérieur à 0</translation>
    </message>
    <message>
      <source>{key} must be a number, 0 or more</source>
      <translation>{key} doit être un nombre positif ou nul</translation>
    </message>
    <message>
      <source>{key} must be a whole number</source>
      <translation>{key} doit être un entier</translation>
    </message>
    <message>
      <source>{kind} workbook</source>
      <translation>classeur {kind}</translation>
    </message>
    <message>
      <source>{label}, with f(x) = {f}</source>
      <translation>{label}, avec f(x) = {f}</translation>
    </message>
    <message>
      <source>{map}, on standardised columns</source>
      <translation>{map}, sur les colonnes centrées réduites</translation>
    </message>
    <message>
      <source>{name} (as prepared)</source>
      <translation>{name} (après prétraitement)</translation>
    </message>
    <message>
      <source>{name} has no rows to score.</source>
      <translation>{name} n’a aucune ligne à évaluer.</translation>
    </message>
    <message>
      <source>{name} has no rows, or no features, to learn from.</source>
      <translation>{name} n’a pas de lignes, ou pas de variables, pour apprendre.</translation>
    </message>
    <message>
      <source>{name} has no value in any feature.</source>
      <translation>{name} n’a de valeur dans aucune variable.</translation>
    </message>
    <message>
      <source>{name} has no word in any training row. Choose a column that holds text.</source>
      <translation>{name} n’a aucun mot dans les lignes d’apprentissage. Choisissez une colonne de texte.</translation>
    </message>
    <message>
      <source>{name} is too large for a floating-point number.</source>
      <translation>{name} est trop grand pour un flottant.</translation>
    </message>
    <message>
      <source>{name} kernel</source>
      <translation>noyau {name}</translation>
    </message>
    <message>
      <source>{name} must be a number, not {value!r}.</source>
      <translation>{name} doit être un nombre, et non {value!r}.</translation>
    </message>
    <message>
      <source>{name} must be a whole number from {least} to {most:,}, not {value:g}.</source>
      <translation>{name} doit être un entier de {least} à {most:,}, et non {value:g}.</translation>
    </message>
    <message>
      <source>{name} must be a whole number.</source>
      <translation>{name} doit être un entier.</translation>
    </message>
    <message>
      <source>{name} must hold finite numbers, and it contains NaN or infinity.</source>
      <translation>{name} doit contenir des nombres finis, mais contient NaN ou l’infini.</translation>
    </message>
    <message>
      <source>{name} must hold numbers: {cause}.</source>
      <translation>{name} doit contenir des nombres : {cause}.</translation>
    </message>
    <message>
      <source>{name} requires y to be passed, but the target y is None.</source>
      <translation>{name} a besoin de y, mais la cible y vaut None.</translation>
    </message>
    <message>
      <source>{name} takes nothing</source>
      <translation>{name} ne prend aucun paramètre</translation>
    </message>
    <message>
      <source>{name} takes one value in brackets</source>
      <translation>{name} prend une valeur entre parenthèses</translation>
    </message>
    <message>
      <source>{name} takes {takes}</source>
      <translation>{name} prend {takes}</translation>
    </message>
    <message>
      <source>{name}, as prepared</source>
      <translation>{name}, après prétraitement</translation>
    </message>
    <message>
      <source>{name}: {cause}</source>
      <translation>{name} : {cause}</translation>
    </message>
    <message>
      <source>{name}: {count:,}</source>
      <translation>{name} : {count:,}</translation>
    </message>
    <message>
      <source>{name}: {meaning}</source>
      <translation>{name} : {meaning}</translation>
    </message>
    <message>
      <source>{name}: {size}, a regression of "{target}".</source>
      <translation>{name} : {size}, régression de « {target} ».</translation>
    </message>
    <message>
      <source>{name}: {size}, anomaly detection.</source>
      <translation>{name} : {size}, détection d’anomalies.</translation>
    </message>
    <message>
      <source>{name}: {size}, the classes of "{target}".</source>
      <translation>{name} : {size}, classes de « {target} ».</translation>
    </message>
    <message>
      <source>{one} against {other}</source>
      <translation>{one} contre {other}</translation>
    </message>
    <message>
      <source>{reason}</source>
      <translation>{reason}</translation>
    </message>
    <message>
      <source>{right:,} of {count:,} get their own class.</source>
      <translation>Bien classés : {right:,} sur {count:,}.</translation>
    </message>
    <message>
      <source>{score} ± {spread} at {settings}</source>
      <translation>{score} ± {spread} pour {settings}</translation>
    </message>
    <message>
      <source>{score} ± {spread} at {settings} (not converged)</source>
      <translation>{score} ± {spread} pour {settings} (non convergé)</translation>
    </message>
    <message>
      <source>{setting}: not converged</source>
      <translation>{setting} : non convergé</translation>
    </message>
    <message>
      <source>{share}%</source>
      <translation>{share} %</translation>
    </message>
    <message>
      <source>{task}…</source>
      <translation>{task}…</translation>
    </message>
    <message>
      <source>{title} (a sample)</source>
      <translation>{title} (échantillon)</translation>
    </message>
    <message>
      <source>{value} (auto)</source>
      <translation>{value} (auto)</translation>
    </message>
    <message>
      <source>{value}, for points {i} and {j}</source>
      <translation>{value}, pour les points {i} et {j}</translation>
    </message>
    <message>
      <source>{width:,} × {height:,} pixels is too large: the limits are {most:g} million pixels, and {side:,} a side. Lower the size or the resolution.</source>
      <translation>{width:,} × {height:,} pixels, c’est trop : les limites sont de {most:g} millions de pixels, et de {side:,} par côté. Baissez la taille ou la résolution.</translation>
    </message>
    <message>
      <source>α = 0: clear of the margin</source>
      <translation>α = 0 : hors de la marge</translation>
    </message>
    <message>
      <source>α = 0: inside</source>
      <translation>α = 0 : à l’intérieur</translation>
    </message>
    <message>
      <source>α = 0: inside the tube</source>
      <translation>α = 0 : dans le tube</translation>
    </message>
    <message>
      <source>α = 1: an outlier</source>
      <translation>α = 1 : anomalie</translation>
    </message>
    <message>
      <source>α = 1: on the envelope</source>
      <translation>α = 1 : sur l’enveloppe</translation>
    </message>
    <message>
      <source>α = C: on the edge</source>
      <translation>α = C : au bord</translation>
    </message>
    <message>
      <source>α = C: on the margin</source>
      <translation>α = C : sur la marge</translation>
    </message>
    <message>
      <source>α = C: outside the tube</source>
      <translation>α = C : hors du tube</translation>
    </message>
    <message>
      <source>α = C: past the margin</source>
      <translation>α = C : marge franchie</translation>
    </message>
    <message>
      <source>α y k(point, probe)</source>
      <translation>α y k(point, sonde)</translation>
    </message>
    <message>
      <source>ε-SVR</source>
      <translation>ε-SVR</translation>
    </message>
    <message>
      <source>η = {rate} is above the limit of {limit}: the steps overshoot.</source>
      <translation>η = {rate} dépasse la limite de {limit} : les pas vont trop loin.</translation>
    </message>
    <message>
      <source>η = {rate} is below the limit of {limit}: each step lowers J.</source>
      <translation>η = {rate} est sous la limite de {limit} : J baisse toujours.</translation>
    </message>
    <message>
      <source>λ &lt; 0</source>
      <translation>λ &lt; 0</translation>
    </message>
    <message>
      <source>λ = 0 to rounding</source>
      <translation>λ = 0 aux arrondis près</translation>
    </message>
    <message>
      <source>λ &gt; 0</source>
      <translation>λ &gt; 0</translation>
    </message>
    <message>
      <source>ν-SVC</source>
      <translation>ν-SVC</translation>
    </message>
    <message>
      <source>ν-SVR</source>
      <translation>ν-SVR</translation>
    </message>
    <message>
      <source>ξ = 1 − y f(x), by which a point misses its margin. A halo's area grows with it.</source>
      <translation>La variable d’écart ξ = 1 − y f(x) : ce qui manque au point pour atteindre sa marge. L’aire du halo croît avec elle.</translation>
    </message>
    <message>
      <source>σ must be above 0.</source>
      <translation>σ doit être supérieur à 0.</translation>
    </message>
    <message>
      <source>… {count:,} leaf</source>
      <translation>… {count:,} feuille</translation>
    </message>
    <message>
      <source>… {count:,} leaves</source>
      <translation>… {count:,} feuilles</translation>
    </message>
    <message>
      <source>… {count} in all</source>
      <translation>… {count} en tout</translation>
    </message>
  </context>
</TS>
