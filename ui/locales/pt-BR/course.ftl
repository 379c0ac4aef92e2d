course-title =
    { $step ->
       *[1] Um disco
        [2] Dois discos
        [3] Abra caminho
        [4] Dois discos em bloco
        [5] Três discos, um a um
        [6] Três discos em bloco
        [7] Você define os objetivos
        [8] Arrume a bagunça
        [9] Cinco discos: é com você
        [10] O que você descobriu
    }
course-place = Etapa { $step } de { $steps }
course-previous = Etapa anterior
course-repeat = Repetir esta etapa
course-skip = Pular
course-continue = Continuar
course-take-back = Voltar atrás

course-one-disc =
    { $input ->
        [touch] Leve o disco para C. Toque nele e depois no pino C.
       *[mouse] Leve o disco para C. Arraste-o até lá, ou clique nele e depois no pino C.
        [keys] Leve o disco para C. Aperte 1 para pegar e 3 para soltar.
    }
course-two-discs = Leve os dois para C, mas nunca ponha o grande sobre o pequeno. O pino B é o auxiliar: um disco pode esperar lá.
course-name-wait =
    { $disc ->
        [2] O disco 2 precisa chegar ao pino { $to }. Onde o disco 1 deve esperar?
        [3] O disco 3 precisa chegar ao pino { $to }. Onde os discos 1 e 2 devem esperar?
       *[other] O disco { $disc } precisa chegar ao pino { $to }. Onde os discos 1 a { $smaller } devem esperar?
    }
course-name-largest = O lugar de todos os discos é o pino { $goal }. Qual é o maior disco fora do lugar?
course-disc = Disco { $disc }
course-block-aside =
    { $block ->
        [2] Você já sabe mover dois discos, então mova os dois como um bloco só. Leve o bloco para { $peg }, fora do caminho.
       *[other] Você já sabe mover { $block } discos, então mova todos como um bloco só. Leve o bloco para { $peg }, fora do caminho.
    }
course-way-clear = Agora o caminho está livre. Leve o disco { $disc } para { $to }.
course-block-home = Agora ponha o bloco por cima, em { $goal }.
course-watch = Veja como o bloco se move.
course-outline = O disco { $disc } vai para { $to }, então os menores esperam em { $peg }. Preencha os contornos.
course-alone = Leve os cinco para C. Pergunte sempre: qual é o maior fora do lugar, e onde os outros devem esperar?
course-predict = Cada torre exige o dobro de movimentos da anterior, e mais um. Quantos serão para { $discs } discos?

course-lands-on = Assim o disco { $disc } ficaria em cima do disco 1.
course-buried = Assim o disco { $disc } ficaria preso embaixo dos outros.
course-already-home = O disco { $disc } já está no lugar certo.
course-not-largest = O disco { $disc } está fora do lugar, mas um maior também está.
course-strayed = Esse movimento afasta você do objetivo. Você pode voltar atrás ou continuar jogando.
course-mispredicted = Ainda não. Conte { $moves } para abrir caminho, 1 para o maior disco e { $moves } de novo.

course-done =
    { $step ->
       *[1] Isso é um movimento! Só o disco de cima de cada pino pode se mover.
        [2] Muito bem! O disco pequeno esperou para o grande poder chegar ao pino C.
        [3] Isso! Com os discos pequenos em { $peg }, o caminho fica livre.
        [4] Bloco, disco, bloco. O segredo é só esse!
        [5] Você conseguiu, disco por disco! Os pequenos esperam, o grande vai, os pequenos vão atrás.
        [6] Bloco, disco, bloco outra vez. Com uma torre mais alta, é do mesmo jeito.
        [7] Foi você quem descobriu cada objetivo. Isso funciona com qualquer número de discos.
        [8] Tudo arrumado! As mesmas duas perguntas resolvem qualquer bagunça.
        [9] Cinco discos! Você já sabe resolver a Torre de Hanói.
        [10] Isso, { $moves }! Agora você sabe fazer a conta para qualquer torre.
    }
course-again = Você conseguiu! Tente mais um parecido.
course-sum = { $turns } = { $total }
course-plus = { $sum } + { $next }

course-table = Seus movimentos em cada torre
course-discs = Discos
course-own = Você
course-fewest = Mínimo
course-skipped = –
course-on-method = Ver como programa
course-on-puzzles = Tentar os desafios
