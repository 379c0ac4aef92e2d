workshop-invitation = Escreva você
workshop-exercise = Exercício
workshop-title =
    { $exercise ->
       *[order] Ordene as linhas
        [arguments] Escolha os pinos
        [tower] Mova uma torre
        [adjacent] Só entre vizinhos
        [cyclic] Em círculo
        [loop] Sem recursão
        [gather] Reúna os discos
        [reve] Quatro pinos
    }
workshop-option = { $number } · { $title }
workshop-option-passed = { $number } · { $title } (aprovado)
workshop-task =
    { $exercise ->
       *[order] Ordene as quatro linhas para levar n discos de src para dst. Arraste uma linha, ou escolha-a e depois o novo lugar.
        [arguments] Escolha os pinos de cada chamada para levar n discos de src para dst.
        [tower] Leve n discos de src para dst. Chame move(disc, src, dst) a cada movimento. O disco 1 é o menor, e os pinos são "A", "B", "C".
        [adjacent] Leve n discos de src para dst com o mínimo de chamadas de move(disc, src, dst). Todo movimento começa ou termina em via, o pino do meio.
        [cyclic] Leve n discos de src para dst com o mínimo de chamadas de move(disc, src, dst). Só se gira em um sentido: src → via → dst → src.
        [loop] Leve n discos de src para dst com move(disc, src, dst). Nenhuma função pode chamar a si mesma.
        [gather] Leve todos os discos para dst com o mínimo de chamadas de move(disc, src, dst). A lista pegs traz o pino de cada disco, começando pelo menor.
        [reve] Leve n discos de src para dst com o mínimo de chamadas de move(disc, src, dst). Há dois pinos auxiliares, via1 e via2.
    }
workshop-hints = Dicas
workshop-hint-1 =
    { $exercise ->
       *[order] Qual linha precisa vir primeiro, para que as chamadas possam terminar?
        [arguments] Comece por move: de onde sai o disco n, e aonde ele precisa chegar?
        [tower] Suponha que você já sabe mover n − 1 discos. O que precisa acontecer antes de mover o disco n?
        [adjacent] O disco n não pode ir direto para dst. De quantos movimentos ele precisa?
        [cyclic] De src para dst são dois passos no círculo. De src para via é um.
        [loop] Na Aula, observe só o disco 1. Com que frequência ele se move?
        [gather] Olhe primeiro o maior disco. Se ele já está em dst, o que falta fazer?
        [reve] Estacione alguns dos menores discos em um pino auxiliar. Quantos pinos sobram para o resto?
    }
workshop-hint-2 =
    { $exercise ->
       *[order] O disco n só pode se mover quando os menores saem do caminho.
        [arguments] Os discos menores precisam esperar no pino que o disco n não usa.
        [tower] Quando n é 0 não há nada a fazer. Diga isso primeiro, ou as chamadas nunca terminam.
        [adjacent] Antes de cada movimento do disco n, todos os menores precisam estar no pino que ele não usa.
        [cyclic] São duas tarefas diferentes. Tente uma função para cada, que pode chamar a outra.
        [loop] O disco 1 gira sempre no mesmo sentido. O sentido depende de n ser ímpar ou par.
        [gather] Se não está, todos os discos menores precisam antes se reunir no terceiro pino.
        [reve] O resto se move como em três pinos. Depois seguem os estacionados, com os quatro.
    }
workshop-hint-3 =
    { $exercise ->
       *[order] Os discos menores vão primeiro para via, e saem de lá por último.
        [arguments] Em cada chamada os pinos vêm nesta ordem: de onde, para onde e o que sobra.
        [tower] Os discos menores se mudam duas vezes: para o pino auxiliar e depois para cima do disco n. Qual é o auxiliar em cada vez?
        [adjacent] Então os discos menores vão de uma ponta à outra três vezes.
        [cyclic] Em cada tarefa, pergunte onde os menores precisam estar a cada passo do disco n, e a quantos passos isso fica.
        [loop] Entre dois movimentos do disco 1 só há um outro movimento válido. Mantenha uma lista por pino para achá-lo.
        [gather] Depois disso os discos menores formam uma torre. Acompanhe onde fica cada disco.
        [reve] Estacionar a metade nem sempre é o melhor. Conte os movimentos de cada escolha, e guarde as contas.
    }
workshop-program = Seu programa
workshop-editor-how = Tab sai do editor. Control com um colchete muda o recuo, e Control Enter executa o programa.
workshop-order-how = As setas para cima e para baixo movem esta linha.
workshop-argument =
    Linha { $line }, pino para { $name ->
       *[src] src
        [dst] dst
        [via] via
    }
workshop-indent = Aumentar recuo
workshop-outdent = Diminuir recuo
workshop-too-long = Um programa pode ter no máximo { $most } caracteres, então isso ficou de fora.
workshop-start-again = Começar de novo
workshop-started-again = Você começou de novo. Dá para trazer seu programa de volta.
workshop-take-back = Trazer meu programa de volta
workshop-run = Executar
workshop-stop = Parar
workshop-running = Executando…
workshop-stopped = Parado.
workshop-downloading = Baixando o Python. Depois ele funciona sem conexão.
workshop-unavailable = Não foi possível executar o programa. O Python precisa de conexão na primeira vez, e de um navegador recente. Tente de novo.
workshop-next = Próximo exercício
workshop-passed = Aprovado: o mínimo de movimentos todas as vezes, com até { $most } discos.
workshop-fails-with =
    Ele falha com { $discs ->
        [one] { $discs } disco
        [many] { $discs } de discos
       *[other] { $discs } discos
    }.
failure-onto-smaller = A linha { $line } põe o disco { $disc } sobre o disco { $smaller }.
failure-buried = A linha { $line } tira o disco { $disc } de baixo do disco { $top }.
failure-elsewhere = A linha { $line } pega o disco { $disc } de { $from }, mas ele não está lá.
failure-empty-peg = A linha { $line } pega um disco de { $from }, que está vazio.
failure-forbidden = A linha { $line } move de { $from } para { $to }, o que as regras não permitem.
failure-not-a-move = A linha { $line } chama move({ $text }), mas esse disco ou pino não existe.
failure-no-moves = Ele não faz nenhum movimento.
failure-unfinished = Ele termina com o disco { $disc } em { $from }, e não em { $to }.
failure-longer = Os movimentos são válidos, mas são { $moves }, e o mínimo é { $par }.
failure-recursive = A linha { $line } chama uma função que ainda está em execução, e isso é recursão.
failure-blank = Na linha { $line } ainda falta escolher um pino.
failure-error = O Python para na linha { $line }. { $text }
failure-call = O Python não consegue fazer a chamada { $call }. { $text }
failure-unread = Ele nunca chama move, e o que imprime não pode ser lido como movimentos: “{ $text }”.
failure-too-many-lines = Ele não terminou em 100.000 passos, e estava na linha { $line }.
failure-too-deep = A recursão nunca para: a linha { $line } continua chamando.
failure-too-much-output = Ele imprimiu mais que o limite de 200.000 caracteres.
failure-too-much-memory = Ele precisou de mais que o limite de 256 MB de memória.
failure-too-slow = Ele não terminou em { $seconds } segundos.
failure-crashed = Ele fez o próprio Python parar.
workshop-mistake =
    { $mistake ->
       *[movesReversed] Origem e destino estão trocados em todos os movimentos.
        [endsSwapped] A torre vai do objetivo para o início: esses dois pinos estão trocados.
        [spareAndGoalSwapped] O auxiliar e o objetivo estão trocados, então a torre termina no auxiliar.
        [firstCallPegs] A primeira chamada recursiva tem os pinos errados. Onde os discos menores devem esperar?
        [secondCallPegs] A segunda chamada recursiva tem os pinos errados. Onde estão os discos menores agora, e para onde devem ir?
        [moveBeforeCalls] O movimento vem antes das duas chamadas recursivas. O que precisa acontecer antes de mover esse disco?
        [moveAfterCalls] O movimento vem depois das duas chamadas recursivas. Quando esse disco fica livre?
        [firstCallMissing] Falta a primeira chamada recursiva, então os discos menores continuam no caminho.
        [secondCallMissing] Falta a segunda chamada recursiva, então os discos menores ficam no auxiliar.
        [emptyBaseCase] O caso base não move nada, então o disco 1 nunca se move.
        [baseCaseTooDeep] O caso base desce um nível a mais: não existe disco 0.
        [oneDiscTooFew] O programa move um disco a menos.
    }
workshop-habit =
    { $habit ->
       *[noBaseCase] Falta o caso base, ou ele nunca é alcançado. Quando não há mais nada a fazer?
        [pegsWrittenIn] Ele faz os mesmos movimentos com quaisquer pinos que receba. Use os argumentos, e não as letras.
        [movesWrittenOut] Ele faz os mesmos movimentos para qualquer número de discos. Os movimentos precisam vir dos argumentos.
    }
workshop-watch = Assistir
workshop-line = linha { $line }
workshop-line-aloud = Linha { $line }: { $code }
workshop-move-aloud = Movimento { $number }: disco { $disc } de { $from } para { $to }.
workshop-printed = O que ele imprimiu
workshop-back = Voltar à turma
workshop-visiting = Você pode mudar e executar esta cópia. Nada aqui é salvo, e seus programas ficam intactos.
marks-way-own =
    { $way ->
       *[call] Uma chamada minha
        [script] Um script que lê n
    }
marks-call = Chamada
marks-own-about = A torre precisa ir do primeiro pino ao último, como de A para C ou de 1 para 3. Os movimentos podem ser impressos.
marks-again = Corrigir de novo
marks-progress = Corrigidos: { $number } de { $files }.
marks-summary =
    { $files ->
        [one] { $files } arquivo.
        [many] { $files } de arquivos.
       *[other] { $files } arquivos.
    } Aprovados { $passed }, reprovados { $failed }, ilegíveis { $unreadable }.
marks-caption = Escolha o nome de um arquivo para abri-lo na oficina.
marks-skip =
    { $skip ->
       *[notPython] Não é um arquivo .py, então não foi executado.
        [tooLong] Passa do limite de { $most } caracteres, então não foi executado.
        [unopened] Não foi possível ler este arquivo.
    }
workshop-finish = Concluir
workshop-no-python = Este arquivo foi salvo sem Python, pois a atividade dele não precisa.
