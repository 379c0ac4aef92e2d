checker-about = Cole os movimentos do jeito que o programa imprimiu, em qualquer idioma ou formato. Não precisa apagar perguntas nem totais. Para uma turma inteira, escolha os arquivos. Também podem ser programas em Python, ou um zip de uns ou de outros.
checker-list = Lista de movimentos
checker-example =
    Mova o disco 1 de A para C
    Mova o disco 2 de A para B
    …
checker-pasted =
    { $lines ->
        [one] { $lines } linha colada.
        [many] { $lines } de linhas coladas.
       *[other] { $lines } linhas coladas.
    }
    A lista é longa demais para exibir,
    mas já pode ser verificada.
checker-code = Código do desafio (opcional)
checker-options = Opções de leitura
checker-peg-names = Nomes dos pinos
checker-peg-names-example = vermelho, verde, azul
checker-destination-first = Destino vem primeiro
checker-last = Avaliar a última lista
checker-check = Verificar
checker-unopened = Não foi possível ler este arquivo. Se for uma pasta, escolha os arquivos que estão nela.
checker-too-large = Isso passa do limite daqui, que é de { $megabytes } MB. O comando “hanoi check” aceita listas maiores.
checker-position =
    { $grade ->
       *[illegal] A posição antes desse movimento
        [unfinished] Onde a lista termina
    }
checker-task = Avaliado como
checker-discs = Discos
checker-from = Origem
checker-to = Destino
checker-from-peg = De { $peg }
checker-to-peg = Para { $peg }
checker-read = Como foi lido
checker-read-marked = As linhas marcadas foram lidas como movimentos.
checker-read-part = Estas são as linhas { $first } a { $last } de { $lines }.
checker-taken = Movimento:
checker-replay = Rever e analisar
checker-replay-unplayable = Não é possível rever esta lista.
checker-replay-too-long = Não é possível rever esta lista: o limite de movimentos é { $most }.
checker-replay-stops = Só é possível rever até o movimento { $count }.

class-choose = Escolher arquivos
class-limits = Ou solte-os aqui: até { $files } arquivos de { $megabytes } MB cada.
class-too-many = Isso passa do limite daqui, que é de { $files } arquivos. O comando “hanoi check” aceita qualquer quantidade.
class-check =
    { $files ->
        [one] Verificar { $files } arquivo
        [many] Verificar { $files } de arquivos
       *[other] Verificar { $files } arquivos
    }
class-progress = Verificando o arquivo { $number } de { $files }
class-summary =
    { $files ->
        [one] { $files } arquivo.
        [many] { $files } de arquivos.
       *[other] { $files } arquivos.
    } Ótimos: { $optimal }; resolvidos: { $solved }; incompletos: { $unfinished }; inválidos: { $illegal }; ilegíveis: { $unreadable }.
class-task =
    Avaliado como { $discs ->
        [one] { $discs } disco
        [many] { $discs } de discos
       *[other] { $discs } discos
    } de { $from } para { $to }.
class-zip =
    { $fault ->
       *[tooLarge] “{ $name }” contém mais que o limite de { $files } arquivos ou { $megabytes } MB.
        [damaged] “{ $name }” está danificado, tem senha ou não é um zip.
    }
class-no-files = Não há nenhum arquivo aí.
class-caption = Escolha o nome de um arquivo para ver os detalhes e rever os movimentos.
class-file = Arquivo
class-verdict = Resultado
class-export = Exportar CSV
class-remove = Remover arquivos

verdict =
    { $grade ->
       *[optimal] Ótimo
        [solved] Resolvido
        [unfinished] Incompleto
        [illegal] Inválido
    }: { $discs ->
        [one] { $discs } disco
        [many] { $discs } de discos
       *[other] { $discs } discos
    } de { $from } para { $to }.
verdict-optimal =
    { $moves ->
        [0] { $moves } movimentos. É impossível fazer com menos.
        [one] { $moves } movimento. É impossível fazer com menos.
        [many] { $moves } de movimentos. É impossível fazer com menos.
       *[other] { $moves } movimentos. É impossível fazer com menos.
    }
verdict-solved =
    { $moves ->
        [one] { $moves } movimento, { $over } a mais que o mínimo de { $par }.
        [many] { $moves } de movimentos, { $over } a mais que o mínimo de { $par }.
       *[other] { $moves } movimentos, { $over } a mais que o mínimo de { $par }.
    }
verdict-unfinished =
    { $moves ->
        [0] Nenhum movimento, e o mínimo é { $par }.
        [one] { $moves } movimento, válido, e o mínimo é { $par }.
        [many] { $moves } de movimentos, todos válidos, e o mínimo é { $par }.
       *[other] { $moves } movimentos, todos válidos, e o mínimo é { $par }.
    }
verdict-other-size =
    A lista resolve { $discs ->
        [one] { $discs } disco
        [many] { $discs } de discos
       *[other] { $discs } discos
    }, e não { $wanted }.
verdict-assumes-order = Isso supondo que cada movimento indique primeiro o destino.

mistake =
    { $mistake ->
       *[movesReversed] Causa provável: origem e destino estão trocados em todos os movimentos; sem essa troca, a lista estaria certa. Imprima primeiro o pino de onde o disco sai, ou ative “Destino vem primeiro” em Opções de leitura.
        [endsSwapped] Causa provável: origem e destino estão trocados na chamada inicial da função, que por isso leva a torre do destino para a origem. Inverta esses dois argumentos.
        [spareAndGoalSwapped] Causa provável: auxiliar e destino estão trocados, por isso a torre termina no pino auxiliar. Confira a ordem dos argumentos na chamada inicial da função.
        [firstCallPegs] Causa provável: a primeira chamada recursiva recebe os pinos errados. Ela deve levar os discos menores da origem para o auxiliar.
        [secondCallPegs] Causa provável: a segunda chamada recursiva recebe os pinos errados. Ela deve levar os discos menores do auxiliar para o destino.
        [moveBeforeCalls] Causa provável: o movimento é impresso antes das duas chamadas recursivas. Imprima-o entre elas.
        [moveAfterCalls] Causa provável: o movimento é impresso depois das duas chamadas recursivas. Imprima-o entre elas.
        [firstCallMissing] Causa provável: falta a primeira chamada recursiva. Leve os discos menores para o auxiliar antes do movimento.
        [secondCallMissing] Causa provável: falta a segunda chamada recursiva. Traga os discos menores do auxiliar depois do movimento.
        [emptyBaseCase] Causa provável: o caso base não move nada. Com um disco, imprima o movimento dele antes de retornar.
        [baseCaseTooDeep] Causa provável: o caso base desce um nível a mais. Com zero discos, retorne sem imprimir nenhum movimento.
        [oneDiscTooFew] Causa provável: o programa move um disco a menos. Confira o número passado na chamada inicial da função.
    }

fault-empty-peg = Linha { $line }, movimento { $number }: o pino { $peg } está vazio.
fault-onto-smaller = Linha { $line }, movimento { $number }: o disco { $disc } não pode ficar sobre o disco { $smaller }, que é menor.
fault-forbidden = Linha { $line }, movimento { $number }: as regras não permitem mover de { $from } para { $to }.
fault-wrong-disc = Linha { $line }, movimento { $number }: o disco no topo do pino { $peg } é o { $top }, não o { $named }.
fault-detour = O primeiro deslize está na linha { $line }, movimento { $number }: seria melhor mover o disco { $disc } de { $from } para { $to }.
fault-past-goal = O primeiro deslize está na linha { $line }, movimento { $number }: o objetivo já tinha sido alcançado.

assumed-title = Suposições
assumed-aloud = Suposições:
assumed-peg-names = Os pinos { $names } são { $pegs }.
assumed-four-pegs = Há quatro pinos.
assumed-destination-first = Cada movimento indica primeiro o destino.
assumed-discs =
    { $count ->
        [one] O desafio tem { $count } disco.
        [many] O desafio tem { $count } de discos.
       *[other] O desafio tem { $count } discos.
    }
assumed-disc-names = Os discos, do menor ao maior, são { $names }.
assumed-not-a-disc = O { $text } que aparece em todos os movimentos não indica o disco.
assumed-start-tower = O início é uma torre em { $peg }.
assumed-start-board = O início é o primeiro tabuleiro, { $position }.
assumed-goal-tower = O objetivo é uma torre em { $peg }.
assumed-first-move = O primeiro movimento está na linha { $line }.
assumed-last-move = O último movimento está na linha { $line }.
assumed-skipped =
    { $count ->
        [1] O texto extra na linha { $lines } não é um movimento.
       *[other] O texto extra nas linhas { $lines } não é um movimento.
    }
assumed-skipped-and-more =
    { $count ->
        [1] O texto extra na linha { $lines }, entre outras, não é um movimento.
       *[other] O texto extra nas linhas { $lines }, entre outras, não é um movimento.
    }

unreadable-on-line = Linha { $line }: { $cause }
unreadable-too-large = A lista é grande demais.
unreadable-no-moves = Nenhum movimento foi encontrado. Cada um deve indicar dois pinos, como em “A -> C” ou “1 3”.
unreadable-too-few-moves = Não é possível distinguir os movimentos do texto ao redor. Escreva cada um como “A -> C”.
unreadable-unlike-move = “{ $text }” não está escrito como os outros movimentos. Escreva-o como eles, ou remova-o.
unreadable-unlike-board = “{ $text }” não resulta de mover um disco no tabuleiro anterior.
unreadable-several-runs = Uma segunda lista começa aqui. Verifique uma de cada vez, ou ative “Avaliar a última lista” em Opções de leitura.
unreadable-unordered-pegs = Não dá para saber a ordem dos pinos { $names }. Escreva-os em ordem no campo “Nomes dos pinos”, em Opções de leitura.
unreadable-bad-peg-names = O campo “Nomes dos pinos” pede três ou quatro nomes diferentes, separados por vírgulas, como em “vermelho, verde, azul”.
unreadable-stray-text = “{ $text }” não está escrito como os movimentos ao redor. Se esse texto separa duas listas, ative “Avaliar a última lista” em Opções de leitura.
unreadable-disc-count =
    { $count ->
        [0] Nenhum desafio tem { $count } discos.
        [one] Nenhum desafio tem { $count } disco.
        [many] Nenhum desafio tem { $count } de discos.
       *[other] Nenhum desafio tem { $count } discos.
    }
unreadable-mismatch = A lista e o desafio não têm os mesmos discos ou os mesmos pinos.
unreadable-past-limit = O disco { $disc } está fora do lugar, mas o limite para este tipo de desafio de quatro pinos é de { $limit } discos.
unreadable-not-text = Isto não é texto simples em UTF-8 ou UTF-16. Salve como texto simples, em UTF-8.
unreadable-long-gap = Aqui começa um texto longo demais sem nenhum movimento. Remova-o.
unreadable-too-deep = O JSON tem níveis demais. Deixe só a lista de movimentos.
unreadable-other-pegs =
    A lista leva { $discs ->
        [one] { $discs } disco
        [many] { $discs } de discos
       *[other] { $discs } discos
    } de { $from } para { $to }, mas nada diz que a tarefa é essa.
unreadable-choose-pegs = Se for, escolha “De { $from }” e “Para { $to }”.
unreadable-crash = “{ $text }” indica que o programa falhou, então a lista pode estar incompleta. Execute-o de novo.
unreadable-false-count = “{ $text }” traz uma quantidade que não bate com os movimentos. Corrija a quantidade ou os movimentos.
unreadable-false-board = O primeiro movimento não pode ser feito no tabuleiro que vem antes dele. Remova o tabuleiro, ou corrija-o.
unreadable-runs-together = Uma segunda lista parece começar aqui, sem nada que a separe. Verifique uma de cada vez.
unreadable-no-common-size = Nenhum número de discos aparece em mais da metade dos arquivos. Escolha-o em “Avaliado como”.
sheet-export = Exportar para planilha
sheet-name =
    { $sheet ->
       *[class] Turma
        [details] Detalhes
    }
