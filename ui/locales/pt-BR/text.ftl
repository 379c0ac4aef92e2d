label-as-sentence = { $label }.
list-separator = { ", " }
seconds-short = { $seconds } s
difficulty =
    { $difficulty ->
       *[easy] Fácil
        [medium] Médio
        [hard] Difícil
        [expert] Mestre
    }
stars-earned = { $stars } de 3 estrelas
disc-count =
    { $discs ->
        [one] { $discs } disco
        [many] { $discs } de discos
       *[other] { $discs } discos
    }
discs-and-par =
    { $discs ->
        [one] { $discs } disco, mínimo { $par }
        [many] { $discs } de discos, mínimo { $par }
       *[other] { $discs } discos, mínimo { $par }
    }
duration =
    { $minutes ->
        [0] { "" }
        [one] { $minutes } minuto e{ " " }
        [many] { $minutes } de minutos e{ " " }
       *[other] { $minutes } minutos e{ " " }
    }{ $seconds ->
        [0] { $seconds } segundos
        [one] { $seconds } segundo
        [many] { $seconds } de segundos
       *[other] { $seconds } segundos
    }

position-run = { $first } a { $last }
position-peg =
    { $count ->
        [0] Pino { $peg }, vazio.
        [1] Pino { $peg }, disco { $discs }.
       *[other] Pino { $peg }, discos { $discs }.
    }
position-peg-from-top =
    { $count ->
        [0] Pino { $peg }, vazio.
        [1] Pino { $peg }, disco { $discs }.
       *[other] Pino { $peg }, de cima para baixo, discos { $discs }.
    }
position-line =
    { $count ->
        [0] { $peg }: vazio
       *[other] { $peg }: { $discs }
    }
# These carry their articles, so never put "de" or "em" straight before a list of them.
position-stack =
    { $count ->
        [1] o disco { $discs } em { $peg }
       *[other] os discos { $discs } em { $peg }
    }
position-stack-series = { $earlier }; { $next }

coach-cost =
    { $cost ->
        [one] Isso custou { $cost } movimento.
        [many] Isso custou { $cost } de movimentos.
       *[other] Isso custou { $cost } movimentos.
    }
coach-dead-end = Isso levou a um beco sem saída.
coach-earlier-cost =
    { $cost ->
        [one] O movimento { $number } custou { $cost } movimento.
        [many] O movimento { $number } custou { $cost } de movimentos.
       *[other] O movimento { $number } custou { $cost } movimentos.
    }
coach-earlier-dead-end = O movimento { $number } levou a um beco sem saída.
coach-better = É melhor desfazer e mover o disco { $disc } de { $from } para { $to }.

slip-opening-odd = Com um número ímpar de discos, o disco 1 começa indo para o destino.
slip-opening-even = Com um número par de discos, o disco 1 começa indo para o pino auxiliar.
slip-there-and-back = O disco { $disc } se moveu duas vezes seguidas e voltou para onde estava.
slip-settled = O disco { $disc } já estava no lugar, assim como qualquer disco maior.
slip-way-was-clear = O caminho estava livre para o disco { $disc } ir para { $to }.
slip-set-back = O objetivo era levar o disco { $disc } para { $to }, deixando { $stacks }, fora do caminho.
slip-better = Teria sido melhor mover o disco { $disc } de { $from } para { $to }.

why-title = Por que esta jogada?
why-first = O disco { $disc } vai para { $to }.
why-next = Para isso, o disco { $disc } vai para { $to }.
why-now = Então, agora: disco { $disc } de { $from } para { $to }.
why-waits =
    { $count ->
        [1] Antes, o disco { $discs } vai esperar em { $peg }.
       *[other] Antes, os discos { $discs } vão esperar em { $peg }.
    }
why-waits-apart = Antes, ponha { $stacks }.
why-choose = Escolha um objetivo, e o contorno dele fica no tabuleiro até você chegar lá.
why-aim = Seu objetivo: levar o disco { $disc } para { $to }.
why-aim-ready = Repare no disco { $disc }: o caminho dele até { $to } está livre.
why-reached = O disco { $disc } está em { $to }. Era esse o seu objetivo. Muito bem!

name-chapter =
    { $chapter ->
       *[gather] Juntar
        [scatter] Espalhar
        [rearrange] Reorganizar
        [detour] O desvio
        [adjacent] Vizinhos
        [cyclic] Ciranda
        [anticyclic] Na contramão
        [forbidden] Ruas fechadas
        [reve] O quarto pino
    }
name-in-chapter = { $chapter } { $number }
name-daily = Desafio do dia
name-daily-of = Desafio do dia { $date }
name-untitled = Desafio
name-by-size =
    { $discs ->
        [one] { $discs } disco, { $rules }
        [many] { $discs } de discos, { $rules }
       *[other] { $discs } discos, { $rules }
    }
name-game =
    { $discs ->
        [one] { $rules }, { $discs } disco
        [many] { $rules }, { $discs } de discos
       *[other] { $rules }, { $discs } discos
    }
name-game-with-title =
    { $discs ->
        [one] { $title }, { $rules }, { $discs } disco
        [many] { $title }, { $rules }, { $discs } de discos
       *[other] { $title }, { $rules }, { $discs } discos
    }

name-assignment = Atividade
name-restriction =
    { $condition ->
       *[help] sem ajuda
        [par] mínimo oculto
        [undo] sem desfazer
        [retries] uma tentativa
    }

unplayable-not-a-code = Isso não é um código de desafio. Um código é assim: classic-CCA-AAC, com as regras, o início e o objetivo.
unplayable-unknown-rules = Não existem regras chamadas “{ $text }”. Comece o código com classic, reve, cyclic, anticyclic ou adjacent, ou com um movimento proibido, como noAC.
unplayable-not-a-position = “{ $text }” não diz onde ficam os discos. Escreva a letra de um pino para cada disco, como CCA, ou uma torre, como 5A.
unplayable-disc-mismatch =
    { $start ->
        [one] O início tem { $start } disco, mas o objetivo tem { $goal }. Será que falta um pedaço do código?
        [many] O início tem { $start } de discos, mas o objetivo tem { $goal }. Será que falta um pedaço do código?
       *[other] O início tem { $start } discos, mas o objetivo tem { $goal }. Será que falta um pedaço do código?
    }
unplayable-missing-peg = Esse código usa o pino { $peg }, mas as regras dele só têm três pinos.
unplayable-disc-count = Este tipo de desafio pode ter de 1 a { $most } discos.
unplayable-too-long = Esse desafio exige mais de { $most } movimentos! Tente com menos discos.
unplayable-unreachable = Com essas regras, os discos nunca chegam ao objetivo.
unplayable-nothing-to-do = O início já é igual ao objetivo. Mude um dos dois.
unplayable-search-failed = O jogo não conseguiu fazer esse cálculo. Verifique a conexão e tente de novo, ou use menos discos.

fault-puzzle-count = Uma atividade tem de 1 a { $most } desafios.
fault-puzzle = O desafio { $number } não pode entrar na atividade. { $why }
fault-title = O título pode ter até { $most } caracteres.
fault-name = Digite seu nome ou seu número, com até { $most } caracteres.
fault-not-a-number = Responda a cada pergunta com um número inteiro.
fault-work-full = Não cabem mais movimentos nesta atividade. Entregue do jeito que está.
fault-device-full = Este aparelho já guarda os trabalhos de { $most } alunos. Exclua alguns em Ensinar, na aba Turma.
fault-too-much-text = Isso passa de { $megabytes } MB. Adicione as entregas aos poucos.
fault-address = Digite o endereço completo, começando com https://

refused-empty-peg = O pino { $peg } está vazio.
refused-onto-smaller = O disco { $disc } é grande demais para ficar sobre o disco { $smaller }.
refused-forbidden = O caminho de { $from } para { $to } está fechado.
refused-by-rules = O modo { $rules } não permite mover de { $from } para { $to }.
refused-not-a-move = Digite dois pinos diferentes, como “a c” ou “1 3”.
refused-no-such-move = Esse movimento não existe. Digite um número inteiro de 0 até o último movimento.
refused-ambiguous-number = Esse sinal pode ser um separador decimal ou de milhares. Digite o número sem ele.
refused-bad-link = Não foi possível ler esta parte do link: { $part }
refused-nothing-to-review = Termine uma partida primeiro para poder analisá-la.
refused-already-solved = Você já resolveu este desafio. Reinicie para jogar de novo.
refused-only-try = Você já resolveu este desafio.
refused-nothing-to-undo = Nada para desfazer.
refused-nothing-to-redo = Nada para refazer.
refused-not-allowed = Isso não está disponível aqui.
refused-still-holding = Você ainda está segurando o disco { $disc }.

reading-holding = Segurando o disco { $disc }, do pino { $from }.
reading-goal = Objetivo: { $stacks }.
reading-solved = Resolvido.
reading-count =
    { $moves ->
        [0] { $moves } movimentos, mínimo possível { $par }, { $time }.
        [one] { $moves } movimento, mínimo possível { $par }, { $time }.
        [many] { $moves } de movimentos, mínimo possível { $par }, { $time }.
       *[other] { $moves } movimentos, mínimo possível { $par }, { $time }.
    }
reading-moves =
    { $moves ->
        [0] { $moves } movimentos, { $time }.
        [one] { $moves } movimento, { $time }.
        [many] { $moves } de movimentos, { $time }.
       *[other] { $moves } movimentos, { $time }.
    }
reading-tower = { $game }, para o pino { $goal }.
fault-too-many-classes = Este aparelho já tem { $most } turmas. Exporte e exclua uma antiga primeiro.
name-with-class = { $title } · { $class }
