<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
  <context>
    <name>lessons</name>
    <message>
      <source>100% in training, and 66% on the test. The machine has learnt the noise by heart. Only unseen points can tell you that.</source>
      <translation>100 % en apprentissage, 66 % en test. La machine a appris le bruit par cœur. Seuls des points jamais vus peuvent le révéler.</translation>
    </message>
    <message>
      <source>2 mistakes: a plain hyperplane ties with the network. Gaps this small change with the split, so compare over many, and try the simple model first.</source>
      <translation>2 erreurs : un simple hyperplan égale le réseau. De si petits écarts varient avec le partage : répétez-le, et essayez d’abord le modèle simple.</translation>
    </message>
    <message>
      <source>20 labels, a tenth of the whole, get 99% of the other points right. Most of them line the gap between the classes.</source>
      <translation>Avec 20 étiquettes, un dixième du total, 99 % des autres points sont bien classés. La plupart bordent l’intervalle entre les classes.</translation>
    </message>
    <message>
      <source>569 breast tumours, each with 30 measurements of its cell nuclei: benign or malignant? Areas run into the thousands while smoothness stays below 1, so raw distances see little but area. Unscaled, the SVM gets 36 training cases wrong, and 9 of the 114 test cases.</source>
      <translation>569 tumeurs du sein, décrites chacune par 30 mesures des noyaux de leurs cellules : bénigne ou maligne ? Les aires se comptent en milliers quand la régularité reste sous 1 : les distances brutes ne voient guère que l’aire. Sans mise à l’échelle, la SVM se trompe sur 36 cas d’apprentissage, et 9 des 114 cas de test.</translation>
    </message>
    <message>
      <source>85%: worse than before. A poor boundary can ask poor questions for a while. The gain is real, but it is an average.</source>
      <translation>85 % : moins bien qu’avant. Une mauvaise frontière peut poser un temps de mauvaises questions. Le gain est réel, mais en moyenne.</translation>
    </message>
    <message>
      <source>A choice of kernels</source>
      <translation>Le choix du noyau</translation>
    </message>
    <message>
      <source>A decision tree</source>
      <translation>Un arbre de décision</translation>
    </message>
    <message>
      <source>A hard margin insists that every point stay out of the band, on its own side. But real data has slips and odd cases, and the hard margin believes every one of them.</source>
      <translation>La marge rigide exige que chaque point reste hors de la bande, et de son côté. Or les données réelles ont leurs erreurs et leurs cas étranges, et la marge rigide les croit tous sur parole.</translation>
    </message>
    <message>
      <source>A line through points</source>
      <translation>Une droite parmi des points</translation>
    </message>
    <message>
      <source>A model and its cost</source>
      <translation>Un modèle et son coût</translation>
    </message>
    <message>
      <source>A new point is scored by its likeness to the support vectors, less a threshold ρ. Inside the envelope the score is positive. Far from everything, the likeness fades to nothing and only −ρ is left.</source>
      <translation>Le score d’un nouveau point est sa ressemblance aux vecteurs de support, diminuée d’un seuil ρ. Dans l’enveloppe, il est positif. Loin de tout, la ressemblance s’évanouit, et il ne reste que −ρ.</translation>
    </message>
    <message>
      <source>A perfect score</source>
      <translation>Un score parfait</translation>
    </message>
    <message>
      <source>A plane, one floor up</source>
      <translation>Un plan, à l’étage au-dessus</translation>
    </message>
    <message>
      <source>A point of each class now has α = 1.71, and a first boundary runs between them. Along their line the dual is a parabola: the step goes to its top.</source>
      <translation>Un point de chaque classe reçoit α = 1,71, et une frontière passe entre eux. Pour cette paire, le dual est une parabole : on va à son sommet.</translation>
    </message>
    <message>
      <source>A sigmoid that fails</source>
      <translation>Une sigmoïde qui échoue</translation>
    </message>
    <message>
      <source>A soft margin changes one thing in the dual: no α may exceed C. That leaves three cases. With α = 0 a point is clear of the band; between 0 and C it is exactly on the edge; at C it can push no harder, and the band may pass over it.</source>
      <translation>La marge souple ne change qu’une chose au dual : aucun α ne peut dépasser C. D’où trois cas. Si α = 0, le point est hors de la bande ; entre 0 et C, il est exactement sur le bord ; à C, il ne peut pousser plus fort, et la bande peut lui passer dessus.</translation>
    </message>
    <message>
      <source>A stride too long</source>
      <translation>Un pas trop long</translation>
    </message>
    <message>
      <source>A symmetric function is a dot product in some space exactly when none of its Gram matrices has a negative eigenvalue. The positive ones count the dimensions that the lifted points span. With the linear kernel there are 2: the plane itself.</source>
      <translation>Une fonction symétrique est un produit scalaire dans un certain espace si et seulement si aucune de ses matrices de Gram n’a de valeur propre négative. Les positives comptent les dimensions qu’engendrent les points plongés. Le noyau linéaire en a 2 : le plan lui-même.</translation>
    </message>
    <message>
      <source>A tree asks of one measurement at a time whether it is below a threshold. It needs no scaling, and a doctor can read it. At depth 2 it has 4 leaves, and gets 18 training cases and 6 test cases wrong.</source>
      <translation>Un arbre demande, d’une mesure à la fois, si elle est sous un seuil. Il se passe de mise à l’échelle, et un médecin peut le lire. À la profondeur 2, il a 4 feuilles, et se trompe sur 18 cas d’apprentissage et 6 cas de test.</translation>
    </message>
    <message>
      <source>A tube instead of a band</source>
      <translation>Un tube au lieu d’une bande</translation>
    </message>
    <message>
      <source>Active learning</source>
      <translation>L’apprentissage actif</translation>
    </message>
    <message>
      <source>Add a wild point at (−1, 4), far above the trough.</source>
      <translation>Ajoutez un point aberrant en (−1 ; 4), loin au-dessus du creux.</translation>
    </message>
    <message>
      <source>Against kernel ridge</source>
      <translation>Face à la régression ridge</translation>
    </message>
    <message>
      <source>All 30, one for each point, and it would be so for any number of distinct points. The Gaussian's space has infinite dimension.</source>
      <translation>Toutes les 30, une par point, et ce serait vrai pour tout nombre de points distincts. L’espace du noyau gaussien est de dimension infinie.</translation>
    </message>
    <message>
      <source>All 4 points are now right, and the boundary is a cross. Yet the machine is as linear as ever. The next step shows where.</source>
      <translation>Les 4 points sont bien classés, et la frontière est une croix. La machine est pourtant restée linéaire : l’étape suivante montre où.</translation>
    </message>
    <message>
      <source>All but the conic draw an island round it. With so large a C, a supple kernel believes every point, even a doubtful one.</source>
      <translation>Tous, sauf la conique, l’entourent d’un îlot. Avec un C si grand, un noyau souple croit chaque point, même douteux.</translation>
    </message>
    <message>
      <source>All that the machine knows of the points is this table: the kernel's value for every pair, sorted here by class. With a well-chosen kernel, points of one class resemble each other, and blocks show along the diagonal.</source>
      <translation>La machine ne connaît des points que ce tableau : la valeur du noyau pour chaque paire, triée ici par classe. Si le noyau est bien choisi, les points d’une même classe se ressemblent, et des blocs apparaissent le long de la diagonale.</translation>
    </message>
    <message>
      <source>An SVM knows only two sides. For more classes, train one machine for each, against all the others together, and give a new point to the machine that claims it most strongly. These 5 classes take 5 machines.</source>
      <translation>Une SVM ne connaît que deux camps. Pour davantage de classes, on entraîne une machine par classe, contre toutes les autres réunies, et un nouveau point revient à celle qui le réclame le plus fort. Pour ces 5 classes, il faut 5 machines.</translation>
    </message>
    <message>
      <source>An SVM, a tree and a neural network on the breast-cancer data.</source>
      <translation>Une SVM, un arbre et un réseau de neurones sur les données du cancer du sein.</translation>
    </message>
    <message>
      <source>An envelope round the usual points, learnt without labels.</source>
      <translation>Une enveloppe autour des points habituels, apprise sans étiquettes.</translation>
    </message>
    <message>
      <source>An image of 64 pixels is a point with 64 coordinates, and nothing else changes. Here 10 machines have learnt from 1438 digits. Of the 359 test images on the right, they misread 2. The plot can show only a flat slice of that space.</source>
      <translation>Une image de 64 pixels est un point à 64 coordonnées, et rien d’autre ne change. Ici, 10 machines ont appris sur 1438 chiffres. Sur les 359 images de test, à droite, elles en lisent mal 2. Le graphique ne peut montrer qu’une coupe plane de cet espace.</translation>
    </message>
    <message>
      <source>Another shape, another lift</source>
      <translation>Autre forme, autre plongement</translation>
    </message>
    <message>
      <source>Ask for 10 more labels.</source>
      <translation>Demandez 10 étiquettes de plus.</translation>
    </message>
    <message>
      <source>At the probe, (1, 2), f is −2: class A. Work out f at (4.5, 3.5), then drag the probe there.</source>
      <translation>À la sonde, en (1 ; 2), f vaut −2 : classe A. Calculez f en (4,5 ; 3,5), puis amenez-y la sonde.</translation>
    </message>
    <message>
      <source>At σ = 10 the boundary is nearly straight and misses the shape: it underfits, with 83% even in training. At σ = 0.05 it follows every accident. Training accuracy rises from the first plot to the last, so it cannot tell us where to stop.</source>
      <translation>À σ = 10, la frontière est presque droite et manque la forme : c’est le sous-apprentissage, avec 83 % même en apprentissage. À σ = 0,05, elle épouse chaque accident. L’exactitude en apprentissage croît du premier graphique au dernier : elle ne peut pas dire où s’arrêter.</translation>
    </message>
    <message>
      <source>Better than chance?</source>
      <translation>Mieux que le hasard ?</translation>
    </message>
    <message>
      <source>Both multipliers must stay between 0 and C, so the pair lives in a square, and moves along a diagonal of it. With C lowered to 0.5, the top of the parabola lies outside that square.</source>
      <translation>Les deux multiplicateurs doivent rester entre 0 et C : la paire vit donc dans un carré, où elle se déplace en diagonale. Avec C abaissé à 0,5, le sommet de la parabole se trouve hors de ce carré.</translation>
    </message>
    <message>
      <source>Building kernels</source>
      <translation>Construire des noyaux</translation>
    </message>
    <message>
      <source>C caps the force</source>
      <translation>C plafonne la force</translation>
    </message>
    <message>
      <source>C sets the bargain</source>
      <translation>C règle le compromis</translation>
    </message>
    <message>
      <source>Choose by the test score, and the test set is no longer unseen. So cut the training points into 5 folds, hold out each in turn while learning from the rest, and average the scores. Do that for each setting, keep the best, and only then look at the test.</source>
      <translation>Si l’on choisit d’après le score de test, le test n’est plus inédit. On coupe donc les points d’apprentissage en 5 plis, on met chacun de côté à son tour en apprenant sur les autres, et l’on fait la moyenne. On essaie ainsi chaque réglage, on garde le meilleur, et alors seulement on regarde le test.</translation>
    </message>
    <message>
      <source>Classifying a new point</source>
      <translation>Classer un nouveau point</translation>
    </message>
    <message>
      <source>Click at (2.8, 2.9) to add a point of class A, close to class B.</source>
      <translation>Cliquez en (2,8 ; 2,9) pour ajouter un point de la classe A, tout près de la classe B.</translation>
    </message>
    <message>
      <source>Cross-validation</source>
      <translation>La validation croisée</translation>
    </message>
    <message>
      <source>Degrees 2, 5 and 8, then Gaussians with σ = 2, 5 and 10. All but the first separate the classes, and they agree where there are points. Where there are none they differ widely: there, you are looking at the kernel's assumptions, not at the data.</source>
      <translation>Degrés 2, 5 et 8, puis gaussiennes de σ = 2, 5 et 10. Tous sauf le premier séparent les classes, et ils s’accordent là où il y a des points. Ailleurs, ils diffèrent beaucoup : on y voit les hypothèses du noyau, et non les données.</translation>
    </message>
    <message>
      <source>Detecting anomalies</source>
      <translation>Détecter des anomalies</translation>
    </message>
    <message>
      <source>Down to interpolation</source>
      <translation>Jusqu’à l’interpolation</translation>
    </message>
    <message>
      <source>Drag the ringed point of class A from (2, 2) to (2.5, 2.5).</source>
      <translation>Amenez le point cerclé de la classe A de (2 ; 2) en (2,5 ; 2,5).</translation>
    </message>
    <message>
      <source>Each bump now barely reaches its neighbours, so every one of the 47 points needs its own. The machine is learning by heart.</source>
      <translation>Chaque bosse atteint à peine ses voisines : il en faut une à chacun des 47 points. La machine apprend par cœur.</translation>
    </message>
    <message>
      <source>Each cell of the map is one setting. The best was picked without a glance at the test set, and scores over 90% on it.</source>
      <translation>Chaque case de la carte est un réglage. Le meilleur a été choisi sans un regard sur le test, et il y dépasse 90 %.</translation>
    </message>
    <message>
      <source>Each point imposes a constraint, and each constraint gets a Lagrange multiplier α. Think of it as the force with which that point pushes on the band. The forces balance: α = 1 on the side of A, against 0.5 and 0.5 on the side of B.</source>
      <translation>Chaque point impose une contrainte, et chaque contrainte reçoit un multiplicateur de Lagrange α. Voyez-y la force avec laquelle ce point pousse sur la bande. Les forces s’équilibrent : α = 1 du côté de A, contre 0,5 et 0,5 du côté de B.</translation>
    </message>
    <message>
      <source>Every measurement now has a say: 6 mistakes in training, and 6 on the test. Scale the data before you judge an SVM.</source>
      <translation>Chaque mesure a désormais son mot à dire : 6 erreurs en apprentissage, 6 en test. Mettez les données à l’échelle avant de juger une SVM.</translation>
    </message>
    <message>
      <source>Every step raises the dual, and the dual is concave, so there is no false summit to get stuck on. The solver stops when no pair breaks the conditions by more than a tolerance. To finish sooner, this one sometimes solves for all the free α together.</source>
      <translation>Chaque pas fait monter le dual, qui est concave : aucun faux sommet où rester bloqué. Le solveur s’arrête quand aucune paire ne viole les conditions au-delà d’une tolérance. Pour finir plus vite, celui-ci résout parfois tous les α libres ensemble.</translation>
    </message>
    <message>
      <source>Exclusive or: class B when exactly one of the two inputs is 1. The classes sit on the two diagonals of a square, and diagonals cross, so no line can part them. The linear machine gives up, with w = 0.</source>
      <translation>Le ou exclusif : classe B quand une seule des deux entrées vaut 1. Les classes occupent les deux diagonales d’un carré, et les diagonales se croisent : aucune droite ne peut les séparer. La machine linéaire renonce, avec w = 0.</translation>
    </message>
    <message>
      <source>Faults and frauds are too rare and too varied to learn from. So learn what is usual, and flag the rest. The one-class SVM draws an envelope round the points. Its ν caps the share left outside, and is a floor on the share of support vectors.</source>
      <translation>Pannes et fraudes sont trop rares et trop diverses pour être apprises. On apprend donc l’habituel, et l’on signale le reste. La SVM à une classe entoure les points d’une enveloppe. Son ν majore la part laissée dehors, et minore celle des vecteurs de support.</translation>
    </message>
    <message>
      <source>Fewer dimensions</source>
      <translation>Moins de dimensions</translation>
    </message>
    <message>
      <source>Gaussians</source>
      <translation>Les gaussiennes</translation>
    </message>
    <message>
      <source>Give each point the height x₁x₂. Three corners have height 0 and (1, 1) has height 1, which is enough for a plane to slip between the classes. The cross on the floor is the shadow of the cut that this plane makes through the saddle.</source>
      <translation>Donnons à chaque point la hauteur x₁x₂. Elle vaut 0 pour trois coins et 1 pour (1 ; 1), ce qui suffit pour qu’un plan se glisse entre les classes. La croix tracée au sol est l’ombre de la coupe de la selle par ce plan.</translation>
    </message>
    <message>
      <source>Gradient descent</source>
      <translation>La descente de gradient</translation>
    </message>
    <message>
      <source>Gram matrices, combining kernels, and a sigmoid that fails.</source>
      <translation>Matrices de Gram, combinaisons de noyaux, et une sigmoïde qui échoue.</translation>
    </message>
    <message>
      <source>Half of these 200 points are drawn pale: they are the test set, which the machine never sees. On the other half it scores 96%, and on the test set 94%. Surely a more supple boundary would do better?</source>
      <translation>La moitié de ces 200 points est en teinte pâle : c’est l’ensemble de test, que la machine ne voit jamais. Elle obtient 96 % sur l’autre moitié, et 94 % en test. Une frontière plus souple ferait sûrement mieux, non ?</translation>
    </message>
    <message>
      <source>Here are 47 points, 22 of class A and 25 of class B, with C = 10000 so that mistakes are very dear. A polynomial kernel of degree p draws curves of degree p. At degree 2 those are the conics, and this one leaves 6 points on the wrong side.</source>
      <translation>Voici 47 points, 22 de la classe A et 25 de la classe B, avec C = 10000 : les erreurs coûtent très cher. Un noyau polynomial de degré p trace des courbes de degré p. Au degré 2, ce sont les coniques, et celle-ci laisse 6 points du mauvais côté.</translation>
    </message>
    <message>
      <source>Hunting for support vectors</source>
      <translation>À la recherche des vecteurs de support</translation>
    </message>
    <message>
      <source>In any plot, add a point of class B at (−4, 8), deep among class A. All six retrain.</source>
      <translation>Dans l’un des graphiques, ajoutez un point de la classe B en (−4 ; 8), en pleine classe A. Les six réapprennent.</translation>
    </message>
    <message>
      <source>In kernel ridge, λ is the price of a complicated curve. With λ = 0.1 the curve passes calmly among these 16 noisy points. The Gaussian kernel could pass through every one of them, if we let it.</source>
      <translation>En régression ridge, λ est le prix d’une courbe compliquée. Avec λ = 0,1, la courbe passe calmement parmi ces 16 points bruités. Le noyau gaussien pourrait passer par chacun d’eux, si on le laissait faire.</translation>
    </message>
    <message>
      <source>In the cloud, the probe scores 0.21. Drag it out to (2, −1).</source>
      <translation>Dans le nuage, la sonde obtient 0,21. Éloignez-la jusqu’en (2 ; −1).</translation>
    </message>
    <message>
      <source>In the kernel's formula, turn the minus into a plus.</source>
      <translation>Dans la formule du noyau, changez le moins en plus.</translation>
    </message>
    <message>
      <source>It is an ordinary two-class SVM, with a margin and support vectors of its own. To it, the other classes are all one.</source>
      <translation>C’est une SVM ordinaire à deux classes, avec sa marge et ses vecteurs de support. Pour elle, les autres classes n’en font qu’une.</translation>
    </message>
    <message>
      <source>It is capped at 0.5 and sinks into the band, where its ring becomes a square. The band widens until 3 other points hold it.</source>
      <translation>Plafonné à 0,5, il s’enfonce dans la bande, et son cercle devient un carré. La bande s’élargit jusqu’à ce que 3 autres points la tiennent.</translation>
    </message>
    <message>
      <source>It scores −0.97, and is flagged. Nobody had to show the machine what an anomaly looks like.</source>
      <translation>Elle obtient −0,97 et se voit signalée. Personne n’a eu à montrer à la machine à quoi ressemble une anomalie.</translation>
    </message>
    <message>
      <source>Judging a newcomer</source>
      <translation>Juger un nouveau venu</translation>
    </message>
    <message>
      <source>Kernel ridge regression uses the same kernel, but pays the square of every error, however small. One linear system gives its answer. The two curves are much alike, but ridge needs all 60 points to predict, where the SVR needs 10.</source>
      <translation>La régression ridge utilise le même noyau, mais paie le carré de chaque erreur, si petite soit-elle. Un système linéaire en donne la solution. Les deux courbes se ressemblent, mais pour prédire, il faut à ridge les 60 points, contre 10 à la SVR.</translation>
    </message>
    <message>
      <source>Knowing when to stop</source>
      <translation>Savoir s’arrêter</translation>
    </message>
    <message>
      <source>Labels are dear</source>
      <translation>Les étiquettes coûtent cher</translation>
    </message>
    <message>
      <source>Least squares</source>
      <translation>Les moindres carrés</translation>
    </message>
    <message>
      <source>Let it grow: set the depth to 20.</source>
      <translation>Laissez-le pousser : réglez la profondeur à 20.</translation>
    </message>
    <message>
      <source>Lift the points until a plane parts them, then skip the lift.</source>
      <translation>Plonger les points jusqu’à ce qu’un plan les sépare, puis se passer du plongement.</translation>
    </message>
    <message>
      <source>Little is left but the diagonal: each point resembles only itself. All 30 become support vectors, and say little of a new point.</source>
      <translation>Il ne reste guère que la diagonale : chaque point ne ressemble qu’à lui-même. Les 30 deviennent vecteurs de support, et généralisent peu.</translation>
    </message>
    <message>
      <source>Lower C to 0.03.</source>
      <translation>Abaissez C à 0,03.</translation>
    </message>
    <message>
      <source>Lower C to 1.</source>
      <translation>Abaissez C à 1.</translation>
    </message>
    <message>
      <source>Many classes: digits</source>
      <translation>Plusieurs classes : les chiffres</translation>
    </message>
    <message>
      <source>Many lines will do</source>
      <translation>Bien des droites conviennent</translation>
    </message>
    <message>
      <source>Mercer's condition</source>
      <translation>La condition de Mercer</translation>
    </message>
    <message>
      <source>Model, cost, least squares and gradient descent.</source>
      <translation>Modèle, coût, moindres carrés et descente de gradient.</translation>
    </message>
    <message>
      <source>Most models have no such formula, so we walk. Start anywhere, here at w = b = 0, find the steepest way down, take a small step, and begin again. The learning rate η sets the length of the stride.</source>
      <translation>La plupart des modèles n’ont pas de telle formule : il faut marcher. On part de n’importe où, ici de w = b = 0, on cherche la plus forte pente, on fait un petit pas, et l’on recommence. Le taux d’apprentissage η règle la longueur du pas.</translation>
    </message>
    <message>
      <source>Multipliers, the Kuhn-Tucker conditions and support vectors.</source>
      <translation>Multiplicateurs, conditions de Kuhn-Tucker et vecteurs de support.</translation>
    </message>
    <message>
      <source>Narrow σ from 0.7 to 0.05, and read both accuracies at the foot of the window.</source>
      <translation>Réduisez σ de 0,7 à 0,05, et lisez les deux exactitudes au bas de la fenêtre.</translation>
    </message>
    <message>
      <source>Narrow σ from 1 to 0.1.</source>
      <translation>Réduisez σ de 1 à 0,1.</translation>
    </message>
    <message>
      <source>Narrow σ to 0.7.</source>
      <translation>Réduisez σ à 0,7.</translation>
    </message>
    <message>
      <source>Narrow σ to 2.</source>
      <translation>Réduisez σ à 2.</translation>
    </message>
    <message>
      <source>Neighbouring pixels say much the same thing. Principal component analysis keeps only the directions in which the images vary most. With 2 of them the plot shows the whole model, but the digits overlap: more than 100 of the 359 test images are misread.</source>
      <translation>Des pixels voisins disent à peu près la même chose. L’analyse en composantes principales ne garde que les directions où les images varient le plus. Avec 2 d’entre elles, le graphique montre le modèle entier, mais les chiffres se chevauchent : plus de 100 des 359 images de test sont mal lues.</translation>
    </message>
    <message>
      <source>New points will fall near the old ones, not on them. A line that clears every point by some distance is still right if each point moves by less than that. So the widest margin is the safest bet, and only one line has it.</source>
      <translation>Les nouveaux points tomberont près des anciens, pas dessus. Une droite qui passe à une certaine distance de tous les points reste juste si chacun bouge de moins que cela. La marge maximale est donc le pari le plus sûr, et une seule droite l’atteint.</translation>
    </message>
    <message>
      <source>No contact, no force</source>
      <translation>Pas de contact, pas de force</translation>
    </message>
    <message>
      <source>No eigenvalue is negative now, and no point is wrong. The linear part gives the trend, and the Gaussian part the bends.</source>
      <translation>Plus de valeur propre négative, et plus d’erreur. La partie linéaire donne la tendance, la partie gaussienne les virages.</translation>
    </message>
    <message>
      <source>No line will do</source>
      <translation>Aucune droite ne convient</translation>
    </message>
    <message>
      <source>Nothing has moved: w is still (1, 1), and b is still −5. The support vectors are the whole model.</source>
      <translation>Rien n’a bougé : w vaut toujours (1 ; 1), et b toujours −5. Les vecteurs de support sont tout le modèle.</translation>
    </message>
    <message>
      <source>Now 45 small machines vote, one for each pair of digits, and misread 1 image. The two schemes seldom differ by much.</source>
      <translation>Cette fois, 45 petites machines votent, une par paire de chiffres, et lisent mal 1 image. Les deux stratégies diffèrent rarement de beaucoup.</translation>
    </message>
    <message>
      <source>Now there are two classes, and we want a line between them. The perceptron nudges its line at each mistake, and stops as soon as there is none. Any line that separates will satisfy it, even one that grazes a point.</source>
      <translation>Voici deux classes, que l’on veut séparer par une droite. Le perceptron corrige la sienne à chaque erreur, et s’arrête dès qu’il n’y en a plus. Toute droite séparatrice le satisfait, même si elle frôle un point.</translation>
    </message>
    <message>
      <source>On the right, every possible line is one point (w, b), and the cost is a bowl over them, seen from above. At the bottom both derivatives of J vanish. That gives two linear equations, the normal equations, and they are solved in one go.</source>
      <translation>À droite, chaque droite possible est un point (w, b), et le coût forme une cuvette, vue de dessus. Au fond, les deux dérivées de J s’annulent. On obtient deux équations linéaires, les équations normales, qui se résolvent d’un coup.</translation>
    </message>
    <message>
      <source>One against the rest</source>
      <translation>Un contre tous</translation>
    </message>
    <message>
      <source>One against the rest on handwritten digits, with and without PCA.</source>
      <translation>Un contre tous sur des chiffres manuscrits, avec et sans ACP.</translation>
    </message>
    <message>
      <source>One class surrounds the other, and the linear machine gets 37 of these 100 points wrong. What tells them apart is the distance from the centre, so let us make its square the height.</source>
      <translation>Une classe entoure l’autre, et la machine linéaire se trompe sur 37 de ces 100 points. Ce qui les distingue, c’est la distance au centre : prenons donc son carré pour hauteur.</translation>
    </message>
    <message>
      <source>One lucky run proves nothing. The chart repeats the experiment from 20 random starts, asking either for the nearest point or for any point at all. On average, with 34 labels, the first gets 99.5% right and the second 96.5%.</source>
      <translation>Un essai chanceux ne prouve rien. Le graphique répète l’expérience à partir de 20 départs aléatoires, en demandant soit le point le plus proche, soit un point quelconque. En moyenne, avec 34 étiquettes, la première méthode atteint 99,5 %, la seconde 96,5 %.</translation>
    </message>
    <message>
      <source>One multiplier a point</source>
      <translation>Un multiplicateur par point</translation>
    </message>
    <message>
      <source>One outlier, and the price C of ignoring it.</source>
      <translation>Un point aberrant, et le prix C à payer pour l’ignorer.</translation>
    </message>
    <message>
      <source>One point spoils it</source>
      <translation>Un point suffit à tout gâcher</translation>
    </message>
    <message>
      <source>Only 5 mistakes, against 2 with all 64 pixels. A third of the numbers holds nearly all that tells one digit from another.</source>
      <translation>Plus que 5 erreurs, contre 2 avec les 64 pixels. Un tiers des nombres contient presque tout ce qui distingue un chiffre d’un autre.</translation>
    </message>
    <message>
      <source>Only one class</source>
      <translation>Une seule classe</translation>
    </message>
    <message>
      <source>Overfitting</source>
      <translation>Le sur-apprentissage</translation>
    </message>
    <message>
      <source>Points are often cheap, while each label takes an expert's time. Of these 200 points only 4 are labelled, and the machine gets 76% of the others right. A label far from the boundary would most likely change nothing, so it asks about the nearest point.</source>
      <translation>Les points sont souvent bon marché, mais chaque étiquette prend du temps à un expert. De ces 200 points, 4 seulement sont étiquetés, et la machine classe bien 76 % des autres. Loin de la frontière, une étiquette ne changerait sans doute rien : elle demande donc celle du point le plus proche.</translation>
    </message>
    <message>
      <source>Polynomials</source>
      <translation>Les polynômes</translation>
    </message>
    <message>
      <source>Press play under the 3-D view to raise the points. Drag the view to turn it.</source>
      <translation>Lancez la lecture sous la vue 3D pour élever les points. Faites glisser la vue pour la tourner.</translation>
    </message>
    <message>
      <source>Press play, and watch the two curves in the panel.</source>
      <translation>Lancez la lecture, et suivez les deux courbes du panneau.</translation>
    </message>
    <message>
      <source>Press “Ask its label” 6 times, and watch where the questions fall.</source>
      <translation>Cliquez 6 fois sur « Demander l’étiquette », et regardez où tombent les questions.</translation>
    </message>
    <message>
      <source>Primal and dual are both 1. Add a point of class A at (2.8, 2.9), and compare them again.</source>
      <translation>Primal et dual valent 1. Ajoutez un point de la classe A en (2,8 ; 2,9), et comparez-les de nouveau.</translation>
    </message>
    <message>
      <source>Raise the degree to 5.</source>
      <translation>Portez le degré à 5.</translation>
    </message>
    <message>
      <source>Raise γ from 0.05 to 2.</source>
      <translation>Portez γ de 0,05 à 2.</translation>
    </message>
    <message>
      <source>Raise ν from 0.05 to 0.3. With 200 points, νn is then 60.</source>
      <translation>Portez ν de 0,05 à 0,3. Avec 200 points, νn vaut alors 60.</translation>
    </message>
    <message>
      <source>Rank the three by their test accuracy. Then raise C to a million in the first plot.</source>
      <translation>Classez les trois selon leur exactitude en test. Puis portez C à un million dans le premier graphique.</translation>
    </message>
    <message>
      <source>Reading handwriting</source>
      <translation>Lire l’écriture manuscrite</translation>
    </message>
    <message>
      <source>Real measurements</source>
      <translation>De vraies mesures</translation>
    </message>
    <message>
      <source>Regression</source>
      <translation>La régression</translation>
    </message>
    <message>
      <source>Ridge is pulled up by 0.44 there, the SVR by 0.02. A squared error pulls harder the further it is; in the SVR no point pulls harder than C.</source>
      <translation>Ridge y remonte de 0,44, la SVR de 0,02. Une erreur au carré tire d’autant plus qu’elle est grande ; dans la SVR, nul ne tire plus fort que C.</translation>
    </message>
    <message>
      <source>Set PCA to 20 components.</source>
      <translation>Réglez ACP sur 20 composantes.</translation>
    </message>
    <message>
      <source>Set Scaling to “Standardise”.</source>
      <translation>Réglez Échelle sur « Centrer-réduire ».</translation>
    </message>
    <message>
      <source>Set η to 1.</source>
      <translation>Réglez η à 1.</translation>
    </message>
    <message>
      <source>Six side by side</source>
      <translation>Les six côte à côte</translation>
    </message>
    <message>
      <source>Slack, at a price</source>
      <translation>Des écarts, mais payants</translation>
    </message>
    <message>
      <source>So let a point break the rule, and pay for it. Its slack ξ measures how far it falls short of its own edge of the band, and each unit of slack costs C. At C = 1000 that is too dear, and the margin is as good as hard.</source>
      <translation>Laissons donc un point enfreindre la règle, contre paiement. Sa variable d’écart ξ mesure ce qui lui manque pour atteindre son bord de la bande, et chaque unité d’écart coûte C. À C = 1000, c’est trop cher : la marge reste rigide.</translation>
    </message>
    <message>
      <source>Solving it: SMO</source>
      <translation>La résolution : SMO</translation>
    </message>
    <message>
      <source>Squeeze the band: drag the ringed point of class A from (2, 2) to (2.5, 2.5).</source>
      <translation>Resserrez la bande : amenez le point cerclé de la classe A de (2 ; 2) en (2,5 ; 2,5).</translation>
    </message>
    <message>
      <source>Staying in the box</source>
      <translation>Rester dans la boîte</translation>
    </message>
    <message>
      <source>Still no mistake, but this line keeps as far from both classes as it can. The empty band round it, 1.41 wide, is the margin.</source>
      <translation>Toujours aucune erreur, mais cette droite se tient le plus loin possible des deux classes. La bande vide, large de 1,41, est la marge.</translation>
    </message>
    <message>
      <source>Sums, products and positive multiples of kernels are kernels. A sum sets the two lifts side by side, so the model gets the strengths of both. A difference carries no such promise: this one has 2 negative eigenvalues, and learns nonsense.</source>
      <translation>Sommes, produits et multiples positifs de noyaux sont des noyaux. Une somme juxtapose les deux plongements, et le modèle profite de l’un et de l’autre. Une différence ne promet rien de tel : celle-ci a 2 valeurs propres négatives, et apprend n’importe quoi.</translation>
    </message>
    <message>
      <source>Take one step with the forward arrow in the panel on the right.</source>
      <translation>Avancez d’un pas avec la flèche du panneau de droite.</translation>
    </message>
    <message>
      <source>Take the first step again.</source>
      <translation>Refaites le premier pas.</translation>
    </message>
    <message>
      <source>The Gaussian kernel measures nearness: it is 1 for two points that coincide, and fades over a distance σ. The model is a sum of bumps, one on each support vector. At σ = 10 the bumps are broad, and 8 of them are enough.</source>
      <translation>Le noyau gaussien mesure la proximité : il vaut 1 pour deux points confondus, et s’estompe sur une distance σ. Le modèle est une somme de bosses, une par vecteur de support. À σ = 10, elles sont larges, et il en suffit de 8.</translation>
    </message>
    <message>
      <source>The Gram matrix</source>
      <translation>La matrice de Gram</translation>
    </message>
    <message>
      <source>The Kuhn-Tucker conditions say that a point can push only if it touches the band. Any point clear of it has α = 0, and drops out of the sum that makes w. Of these 12 points, only 3 remain: the support vectors.</source>
      <translation>D’après les conditions de Kuhn-Tucker, un point ne peut pousser que s’il touche la bande. Tous les autres ont α = 0 et disparaissent de la somme qui donne w. De ces 12 points, il n’en reste que 3 : les vecteurs de support.</translation>
    </message>
    <message>
      <source>The SVM and its rivals</source>
      <translation>La SVM et ses rivaux</translation>
    </message>
    <message>
      <source>The SVM's plot is the chosen one. Give it the linear kernel.</source>
      <translation>Le graphique de la SVM est sélectionné. Donnez-lui le noyau linéaire.</translation>
    </message>
    <message>
      <source>The band has widened until it met something. The 3 ringed points that it touches hold it in place, and are called support vectors. Move any other point: as long as it keeps to its side of the band, nothing happens.</source>
      <translation>La bande s’est élargie jusqu’à buter. Les 3 points cerclés qu’elle touche la maintiennent en place : ce sont les vecteurs de support. Déplacez n’importe quel autre point : tant qu’il reste de son côté de la bande, rien ne bouge.</translation>
    </message>
    <message>
      <source>The band widens to 2.82 and rests on 38 points. With so many sharing the load, no single one can move it far.</source>
      <translation>La bande s’élargit à 2,82 et repose sur 38 points. La charge est si bien répartie qu’aucun ne peut, à lui seul, la déplacer beaucoup.</translation>
    </message>
    <message>
      <source>The best that can be done is 0.71, and then your line is the SVM's. The band is 2/‖w‖ wide: to widen it is to shrink w.</source>
      <translation>On ne peut dépasser 0,71, et votre droite est alors celle de la SVM. La bande mesure 2/‖w‖ : l’élargir, c’est réduire w.</translation>
    </message>
    <message>
      <source>The bottom is at w = 0.53, b = 1.04. Drag the middle point down to y = 0, and watch the bowl.</source>
      <translation>Le fond est en w = 0,53, b = 1,04. Faites descendre le point du milieu jusqu’à y = 0, et observez la cuvette.</translation>
    </message>
    <message>
      <source>The bowl slides to b = 0.86, and w stays at 0.53. A point at the mean of x can lower the line, but has no lever to tilt it.</source>
      <translation>La cuvette glisse en b = 0,86, et w reste à 0,53. Placé à la moyenne des x, un point abaisse la droite, mais n’a aucun levier pour l’incliner.</translation>
    </message>
    <message>
      <source>The curve can now wind between the classes, with no mistake. The lift has 21 coordinates, and none of them was computed.</source>
      <translation>La courbe serpente maintenant entre les classes, sans erreur. Le plongement a 21 coordonnées, dont aucune n’a été calculée.</translation>
    </message>
    <message>
      <source>The dual climbs to 8.91, where the primal comes down to meet it. Of the 20 points, 8 end as support vectors.</source>
      <translation>Le dual monte jusqu’à 8,91, où le primal descend le rejoindre. Sur les 20 points, 8 finissent vecteurs de support.</translation>
    </message>
    <message>
      <source>The dual needs only dot products between lifted points. For the lift shown here, expand that product: it is just the square of the dot product in the plane. A function that gives the product without doing the lift is called a kernel.</source>
      <translation>Le dual n’a besoin que des produits scalaires entre points plongés. Développez ce produit pour le plongement ci-contre : c’est le carré du produit scalaire du plan. Une fonction qui donne le produit sans faire le plongement s’appelle un noyau.</translation>
    </message>
    <message>
      <source>The dual problem</source>
      <translation>Le problème dual</translation>
    </message>
    <message>
      <source>The dual, solved two multipliers at a time.</source>
      <translation>Le dual, résolu deux multiplicateurs à la fois.</translation>
    </message>
    <message>
      <source>The envelope shrinks to the dense cores. There are 59 outliers and 63 support vectors, on either side of 60, as promised.</source>
      <translation>L’enveloppe se resserre sur les zones denses. On compte 59 anomalies et 63 vecteurs de support, de part et d’autre de 60, comme promis.</translation>
    </message>
    <message>
      <source>The flat line costs 1.11. Press play in the panel on the right.</source>
      <translation>La droite horizontale coûte 1,11. Lancez la lecture dans le panneau de droite.</translation>
    </message>
    <message>
      <source>The forces rise to 4, against 2 and 2, and still balance. Half the margin takes four times the force.</source>
      <translation>Les forces montent à 4, contre 2 et 2, toujours en équilibre. Une marge deux fois moindre demande quatre fois plus de force.</translation>
    </message>
    <message>
      <source>The hole opens, and the centre is now an anomaly. With no labels to tune on, σ is your own statement of what counts as near.</source>
      <translation>Le trou s’ouvre, et le centre devient une anomalie. Sans étiquettes pour le régler, σ exprime votre propre idée de la proximité.</translation>
    </message>
    <message>
      <source>The inner class sinks to the bottom of the bowl, and a plane slices it off with no mistake. On the floor, the cut is a circle.</source>
      <translation>La classe intérieure tombe au fond du bol, et un plan la détache sans erreur. Au sol, la coupe est un cercle.</translation>
    </message>
    <message>
      <source>The kernel trick</source>
      <translation>L’astuce du noyau</translation>
    </message>
    <message>
      <source>The lowest eigenvalue is −4.0, and 14 of the 30 points are wrong. No space has this dot product, so there is no margin to widen.</source>
      <translation>La plus basse valeur propre vaut −4,0, et 14 points sur 30 sont mal classés. Aucun espace n’a ce produit scalaire : il n’y a plus de marge.</translation>
    </message>
    <message>
      <source>The machine has learnt w = (1, 1) and b = −5. To classify a new point, work out f and read its sign: negative for A, positive for B. On the boundary f is 0, and on the edges of the band it is ±1.</source>
      <translation>La machine a appris w = (1 ; 1) et b = −5. Pour classer un nouveau point, on calcule f et on lit son signe : négatif pour A, positif pour B. Sur la frontière, f vaut 0 ; sur les bords de la bande, ±1.</translation>
    </message>
    <message>
      <source>The margin collapses from 1.41 to 0.21. One doubtful point has overruled the other 12.</source>
      <translation>La marge s’effondre de 1,41 à 0,21. Un seul point douteux l’a emporté sur les 12 autres.</translation>
    </message>
    <message>
      <source>The margin is 0.5. Under Kernel, choose “Your formula…”, and type dot^2.</source>
      <translation>La marge vaut 0,5. Sous Noyau, choisissez « Votre formule… » et tapez dot^2.</translation>
    </message>
    <message>
      <source>The margin is 1.41 again. The machine gives up the outlier, and pays for a slack of 1.7. A slack above 1 is a mistake.</source>
      <translation>La marge revient à 1,41. La machine sacrifie le point aberrant et paie un écart de 1,7. Un écart supérieur à 1 est une erreur.</translation>
    </message>
    <message>
      <source>The margin is halved, from 1.41 to 0.71. The support vectors alone decide where the boundary goes.</source>
      <translation>La marge diminue de moitié, de 1,41 à 0,71. Seuls les vecteurs de support décident de la frontière.</translation>
    </message>
    <message>
      <source>The middle one won, with 94% against 88% and 66%. But a larger C bends even a broad kernel: C and σ must be chosen together.</source>
      <translation>Celui du milieu gagnait, avec 94 % contre 88 % et 66 %. Mais un grand C courbe même un noyau large : C et σ se choisissent ensemble.</translation>
    </message>
    <message>
      <source>The path zigzags out of the bowl, and the line is flung away from the points. The descent diverges.</source>
      <translation>Le chemin sort de la cuvette en zigzag, et la droite est projetée loin des points. La descente diverge.</translation>
    </message>
    <message>
      <source>The plane is f = 2x₁ + 2x₂ − 4x₁x₂ − 1. Try the four corners: it gives −1 on class A and +1 on class B.</source>
      <translation>Le plan est f = 2x₁ + 2x₂ − 4x₁x₂ − 1. Essayez les quatre coins : on trouve −1 pour la classe A et +1 pour la classe B.</translation>
    </message>
    <message>
      <source>The primal lowers a cost over w and b; the dual raises a score over the α. The score can never pass the cost, so when they meet, both are optimal. Notice that the dual sees the points only through dot products: kernels will enter by that door.</source>
      <translation>Le primal abaisse un coût en w et b ; le dual élève un score en α. Le score ne dépasse jamais le coût : s’ils se rejoignent, tous deux sont optimaux. Notez que le dual ne voit les points qu’à travers des produits scalaires : les noyaux entreront par cette porte.</translation>
    </message>
    <message>
      <source>The problem is harder, and both have risen to 44.4. The gap between them is still 0: that is the proof of optimality.</source>
      <translation>Le problème est plus dur : tous deux montent à 44,4. Le saut de dualité vaut toujours 0, ce qui prouve l’optimalité.</translation>
    </message>
    <message>
      <source>The same boundary, the same 4 support vectors, the same margin of 0.5, and no point was lifted. So the space could be as large as we like.</source>
      <translation>Même frontière, mêmes 4 vecteurs de support, même marge de 0,5, sans plonger aucun point. L’espace peut donc être aussi vaste qu’on veut.</translation>
    </message>
    <message>
      <source>The same split for all three, none of them tuned, drawn on the same slice. On the 114 test cases the SVM makes 6 mistakes, the tree 13, and the neural network 2. Before you crown a winner, remember that each patient is worth almost a point of accuracy.</source>
      <translation>Même partage pour les trois, aucun réglage, et même coupe à l’écran. Sur les 114 cas de test, la SVM fait 6 erreurs, l’arbre 13, et le réseau de neurones 2. Avant de couronner un vainqueur, songez que chaque patiente pèse presque un point d’exactitude.</translation>
    </message>
    <message>
      <source>The shape of the usual</source>
      <translation>La forme de l’habituel</translation>
    </message>
    <message>
      <source>The sigmoid is borrowed from neural networks, and many libraries offer it as a kernel. In general it is not one. With a small γ it is nearly linear, and its negative eigenvalues are too small to do harm: it makes 5 mistakes, like a straight line.</source>
      <translation>La sigmoïde vient des réseaux de neurones, et bien des bibliothèques la proposent comme noyau. En général, ce n’en est pas un. Pour un petit γ, elle est presque linéaire, et ses valeurs propres négatives sont trop faibles pour nuire : elle fait 5 erreurs, comme une droite.</translation>
    </message>
    <message>
      <source>The slope falls to 0.19. A residual twice as long costs four times as much, so one stray point tilts the whole line.</source>
      <translation>La pente tombe à 0,19. Un résidu deux fois plus long coûte quatre fois plus : un seul point égaré fait pencher toute la droite.</translation>
    </message>
    <message>
      <source>The soft margin</source>
      <translation>La marge souple</translation>
    </message>
    <message>
      <source>The solver starts with every α at 0. It cannot change just one, for the forces must stay in balance; two is the fewest that can move. Sequential minimal optimisation picks a pair that breaks the Kuhn-Tucker conditions, and solves for it exactly.</source>
      <translation>Au départ, tous les α valent 0. On ne peut en changer un seul, car les forces doivent rester en équilibre : il en faut au moins deux. L’optimisation minimale séquentielle choisit une paire qui viole les conditions de Kuhn-Tucker, et la résout exactement.</translation>
    </message>
    <message>
      <source>The step is cut short at the wall, and both α stop at 0.5. Choose a pair, solve, clip: that is the whole method.</source>
      <translation>Le pas bute sur la paroi, et les deux α s’arrêtent à 0,5. Choisir une paire, résoudre, tronquer : toute la méthode est là.</translation>
    </message>
    <message>
      <source>The strides shorten as the ground levels out. After 108 steps the cost is 0.038, and the line is that of least squares.</source>
      <translation>Les pas raccourcissent à mesure que le terrain s’aplanit. Après 108 pas, le coût vaut 0,038 : c’est la droite des moindres carrés.</translation>
    </message>
    <message>
      <source>The strongest point pushes with α = 1. Lower C to 0.5.</source>
      <translation>Le point le plus fort pousse avec α = 1. Abaissez C à 0,5.</translation>
    </message>
    <message>
      <source>The training error is 0, and the curve swings wildly between the points. This is overfitting again, seen from the side.</source>
      <translation>L’erreur d’apprentissage vaut 0, et la courbe s’affole entre les points. C’est encore le sur-apprentissage, vu de profil.</translation>
    </message>
    <message>
      <source>The tube of support vector regression, against kernel ridge.</source>
      <translation>Le tube de la régression à vecteurs de support, face à la régression ridge à noyau.</translation>
    </message>
    <message>
      <source>The tube swallows the noise, and 10 points are enough to hold almost the same curve.</source>
      <translation>Le tube absorbe le bruit, et 10 points suffisent à tenir presque la même courbe.</translation>
    </message>
    <message>
      <source>The widest margin</source>
      <translation>La marge maximale</translation>
    </message>
    <message>
      <source>These points form a ring, and its centre is as strange a place as any outside it. But with σ = 3 the kernel is too broad to see the hole: the envelope is a disc, and a point at the centre would pass as usual.</source>
      <translation>Ces points forment un anneau, dont le centre est un lieu aussi étrange que l’extérieur. Mais avec σ = 3, le noyau est trop large pour voir le trou : l’enveloppe est un disque, et un point placé au centre passerait pour habituel.</translation>
    </message>
    <message>
      <source>This is another start, at 87%. Ask for 6 labels.</source>
      <translation>Voici un autre départ, à 87 %. Demandez 6 étiquettes.</translation>
    </message>
    <message>
      <source>This is the overfitted model, at 66% on the test. Press “Tune for me”.</source>
      <translation>Voici le modèle sur-appris, à 66 % en test. Cliquez sur « Régler pour moi ».</translation>
    </message>
    <message>
      <source>This line has the least cost, and a slope of 0.53. Drag the rightmost point down to y = 0.</source>
      <translation>Cette droite est celle de moindre coût ; sa pente vaut 0,53. Faites descendre le point le plus à droite jusqu’à y = 0.</translation>
    </message>
    <message>
      <source>Three polynomials and three Gaussians on the same points.</source>
      <translation>Trois polynômes et trois gaussiennes sur les mêmes points.</translation>
    </message>
    <message>
      <source>To learn is to choose one function from a family. Here the family is the straight lines, each given by a slope w and an intercept b. A line misses each point by a residual, drawn as a vertical stroke, and its cost J is half the mean of their squares.</source>
      <translation>Apprendre, c’est choisir une fonction dans une famille. Ici, ce sont les droites, chacune donnée par sa pente w et son ordonnée à l’origine b. Une droite manque chaque point d’un résidu, tracé à la verticale ; son coût J est la demi-moyenne de leurs carrés.</translation>
    </message>
    <message>
      <source>To predict a number, turn the margin inside out: the points should now lie within a tube round the curve. Errors smaller than ε cost nothing, so only points on or outside the tube are support vectors. At ε = 0.02 that is 55 of the 60.</source>
      <translation>Pour prédire un nombre, on retourne la marge : les points doivent cette fois rester dans un tube autour de la courbe. Une erreur inférieure à ε ne coûte rien ; seuls les points au bord ou hors du tube sont donc vecteurs de support. À ε = 0,02, ils sont 55 sur 60.</translation>
    </message>
    <message>
      <source>Too stiff, too supple</source>
      <translation>Trop raide, trop souple</translation>
    </message>
    <message>
      <source>Train on some points, test on others, and tune without cheating.</source>
      <translation>Apprendre sur des points, tester sur d’autres, et régler sans tricher.</translation>
    </message>
    <message>
      <source>Two at a time</source>
      <translation>Deux à la fois</translation>
    </message>
    <message>
      <source>Two problems, one answer</source>
      <translation>Deux problèmes, une réponse</translation>
    </message>
    <message>
      <source>Type 0 for λ.</source>
      <translation>Tapez 0 pour λ.</translation>
    </message>
    <message>
      <source>Under Kernel, choose “Gaussian (RBF)”, and count the eigenvalues that are not 0.</source>
      <translation>Sous Noyau, choisissez « Gaussien (RBF) », et comptez les valeurs propres différentes de 0.</translation>
    </message>
    <message>
      <source>Under Kernel, choose “Lift: bowl”, then open the 3-D lift.</source>
      <translation>Sous Noyau, choisissez « Plongement : paraboloïde », puis ouvrez la vue 3D.</translation>
    </message>
    <message>
      <source>Under Kernel, choose “Lift: saddle”, which adds the product x₁x₂ as a third feature.</source>
      <translation>Sous Noyau, choisissez « Plongement : selle », qui ajoute le produit x₁x₂ comme troisième variable.</translation>
    </message>
    <message>
      <source>Under Learner, change “One against the rest” to “One against one”.</source>
      <translation>Sous Algorithme, remplacez « Un contre tous » par « Un contre un ».</translation>
    </message>
    <message>
      <source>Under Learner, choose C-SVC, the support vector machine.</source>
      <translation>Sous Algorithme, choisissez C-SVC, la machine à vecteurs de support.</translation>
    </message>
    <message>
      <source>Under Show, pick the machine that sets A against the rest.</source>
      <translation>Sous Afficher, choisissez la machine qui oppose A au reste.</translation>
    </message>
    <message>
      <source>What makes a kernel</source>
      <translation>Ce qui fait un noyau</translation>
    </message>
    <message>
      <source>When labels are dear, let the machine choose which to ask for.</source>
      <translation>Quand les étiquettes coûtent cher, laisser la machine choisir lesquelles demander.</translation>
    </message>
    <message>
      <source>When the classes overlap, no hard margin exists at all. Every point in the band, or on the wrong side of it, is a support vector. At C = 100 the band is 0.81 wide, and rests on 13 of the 60 points.</source>
      <translation>Quand les classes se chevauchent, il n’existe aucune marge rigide. Tout point situé dans la bande, ou du mauvais côté, est un vecteur de support. À C = 100, la bande mesure 0,81 et repose sur 13 des 60 points.</translation>
    </message>
    <message>
      <source>Who holds the band?</source>
      <translation>Qui tient la bande ?</translation>
    </message>
    <message>
      <source>Who wins?</source>
      <translation>Qui gagne ?</translation>
    </message>
    <message>
      <source>Why the widest band is best, and how a new point is classified.</source>
      <translation>Pourquoi préférer la bande la plus large, et comment classer un nouveau point.</translation>
    </message>
    <message>
      <source>Why the widest?</source>
      <translation>Pourquoi la plus large ?</translation>
    </message>
    <message>
      <source>Widen ε to 0.25.</source>
      <translation>Élargissez ε à 0,25.</translation>
    </message>
    <message>
      <source>With 10 labels, 96% of the other points are right. Each question went where the machine was least sure.</source>
      <translation>Avec 10 étiquettes, 96 % des autres points sont bien classés. Chaque question a porté là où la machine doutait le plus.</translation>
    </message>
    <message>
      <source>With 23 leaves it makes no mistake in training, and 14 on the test. Its last questions were about single patients.</source>
      <translation>Avec 23 feuilles, il ne fait aucune erreur en apprentissage, mais 14 en test. Ses dernières questions visaient des patientes isolées.</translation>
    </message>
    <message>
      <source>With all 200 labels, the model would rest on a few support vectors, and the other labels would be wasted. Asking near the boundary is a way to find those few without paying for the rest.</source>
      <translation>Avec les 200 étiquettes, le modèle reposerait sur quelques vecteurs de support, et les autres auraient été payées pour rien. Interroger près de la frontière, c’est chercher ces quelques points sans payer le reste.</translation>
    </message>
    <message>
      <source>With the Erase tool, remove every point that has no ring.</source>
      <translation>Avec l’outil Effacer, supprimez tous les points qui ne sont pas cerclés.</translation>
    </message>
    <message>
      <source>With η = 0.5, a mere 18 steps will do. Why not go faster still? Because a long step crosses the valley. Past a limit set by the bowl's sharpest curvature, 0.94 here, each step lands higher up the far side than it began.</source>
      <translation>Avec η = 0,5, il suffit de 18 pas. Pourquoi ne pas aller plus vite encore ? Parce qu’un grand pas enjambe la vallée. Au-delà d’une limite fixée par la plus forte courbure, ici 0,94, chaque pas retombe sur l’autre versant plus haut qu’il n’était parti.</translation>
    </message>
    <message>
      <source>XOR and the kernel trick</source>
      <translation>XOR et l’astuce du noyau</translation>
    </message>
    <message>
      <source>Your line clears the nearest point by only 0.24. Drag its two handles to do better.</source>
      <translation>Votre droite ne passe qu’à 0,24 du point le plus proche. Déplacez ses deux poignées pour faire mieux.</translation>
    </message>
    <message>
      <source>f = 4.5 + 3.5 − 5 = 3: class B, and well clear of the band.</source>
      <translation>f = 4,5 + 3,5 − 5 = 3 : classe B, bien au-delà de la bande.</translation>
    </message>
  </context>
</TS>
