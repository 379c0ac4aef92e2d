time-span =
    { $unit ->
       *[second]
            { $amount ->
                [0] { $amount } segundos
                [one] { $amount } segundo
                [many] { $amount } de segundos
               *[other] { $amount } segundos
            }
        [minute]
            { $amount ->
                [0] { $amount } minutos
                [one] { $amount } minuto
                [many] { $amount } de minutos
               *[other] { $amount } minutos
            }
        [hour]
            { $amount ->
                [0] { $amount } horas
                [one] { $amount } hora
                [many] { $amount } de horas
               *[other] { $amount } horas
            }
        [day]
            { $amount ->
                [0] { $amount } dias
                [one] { $amount } dia
                [many] { $amount } de dias
               *[other] { $amount } dias
            }
        [year]
            { $amount ->
                [0] { $amount } anos
                [one] { $amount } ano
                [many] { $amount } de anos
               *[other] { $amount } anos
            }
        [millionYears] { $years } de anos
        [billionYears] { $years } de anos
    }

temple-title = O templo
temple-story = Diz a lenda que sacerdotes movem uma torre de 64 discos de ouro e que o mundo vai acabar quando eles terminarem. Imagine que façam um movimento por segundo, sem nunca errar.
temple-after = Tempo desde o início
temple-unit = Unidade
temple-unit-option =
    { $unit ->
       *[second] segundos
        [minute] minutos
        [hour] horas
        [day] dias
        [year] anos
        [millionYears] milhões de anos
        [billionYears] bilhões de anos
    }
temple-clock = Relógio
temple-clock-option =
    { $state ->
       *[still] Parado
        [running] Andando
    }
temple-not-a-number = Digite um número, como 100 ou 13,8.
temple-made = Movimentos feitos
temple-left = Movimentos restantes
temple-time-left = Tempo restante
temple-finished = A torre está pronta.
temple-largest-moved =
    { $largestMoved ->
        [0] Nenhum disco se moveu ainda.
       *[other] O maior disco que já se moveu é o { $largestMoved }.
    }
temple-to-go =
    { $amount ->
        [0] Faltam { $span }.
        [one] Falta { $span }.
        [many] Faltam { $span }.
       *[other] Faltam { $span }.
    }

about-rules = As regras
about-story = Lucas e a lenda
about-story-words = O matemático francês Édouard Lucas publicou o quebra-cabeça em 1883. A lenda também é dele: em um templo de Benares, sacerdotes estão movendo uma torre de 64 discos de ouro e, quando o último estiver no lugar, o mundo vai acabar.
about-example = Três discos, passo a passo
about-example-words = Leve os dois discos pequenos para B, mova o grande e ponha os dois de volta em cima dele.
about-example-start = O início.
about-example-step = Movimento { $number }: disco { $disc } de { $from } para { $to }.
about-example-previous = Movimento anterior
about-example-next = Próximo movimento
about-example-open = Ver na aula
about-minimum = Por que 2ⁿ − 1 é o mínimo
about-minimum-largest = O maior disco precisa se mover pelo menos uma vez. Antes do primeiro movimento dele, todos os outros têm de ser reunidos em um só pino, que não o dele. Depois do último, todos têm de voltar para cima dele. Cada uma dessas etapas é o quebra-cabeça inteiro de novo, com um disco a menos.
about-minimum-doubling = Logo, n discos exigem pelo menos o dobro dos movimentos de n − 1 discos, e mais um; e o método recursivo não gasta mais do que isso. Para um disco, basta um movimento. Dobrando e somando um, repetidas vezes, chegamos a 2ⁿ − 1.
about-growth = O ritmo do crescimento
about-growth-words = Cada disco dobra o trabalho. É isso que O(2ⁿ) significa, e é por isso que um computador duas vezes mais rápido só dá conta de um disco a mais. Não adianta um programa mais esperto, pois a própria lista de movimentos tem esse tamanho.
about-growth-chart = Movimentos para cada quantidade de discos. Os números estão na tabela abaixo.
about-growth-caption = As chamadas são as do código da aula, cujo caso base é um disco. Os tempos supõem um movimento por segundo.
about-growth-discs = Discos
about-growth-moves = Movimentos
about-growth-calls = Chamadas
about-growth-time = Tempo
about-variants = Variantes
about-variant-par = Três discos exigem { $par } movimentos.

pitfall-back = Voltar à análise
pitfalls-title = Seis armadilhas
pitfall-title =
    { $name ->
       *[bigOnSmall] Pôr um disco grande sobre um pequeno
        [noHelper] Esquecer o pino auxiliar
        [twiceRunning] Mover o mesmo disco duas vezes seguidas
        [wrongPeg] Pôr o maior disco no pino errado
        [oddEven] Ignorar a regra do par ou ímpar
        [fastClicks] Confundir pressa com poucos movimentos
    }
pitfall-words =
    { $name ->
       *[bigOnSmall] O disco 2 está livre, mas não pode seguir o disco 1 até C. O único lugar para ele é B.
        [noHelper] O disco 1 vai e volta enquanto B fica vazio. Sem usar B, não dá para avançar.
        [twiceRunning] O disco 1 foi para A e depois para B. Bastava um movimento para chegar lá.
        [wrongPeg] O disco 3 está em B, mas o destino é C. Agora os discos pequenos vão ter de abrir caminho para ele outra vez.
        [oddEven] Com um número ímpar de discos, o disco 1 começa indo para o destino; com um número par, para o auxiliar. Se for corrigido na hora, o deslize custa pouco.
        [fastClicks] Já foram tantos movimentos quanto na solução inteira, e o disco 3 nem saiu do lugar. Para as estrelas, contam os movimentos, não a velocidade.
    }
pitfall-after = Depois de { $moves }.
pitfall-wasted =
    { $wasted ->
        [one] Isso desperdiça { $wasted } movimento.
        [many] Isso desperdiça { $wasted } de movimentos.
       *[other] Isso desperdiça { $wasted } movimentos.
    }

questions-title = Perguntas frequentes
question-fewest = Qual é o número mínimo de movimentos?
answer-fewest = 2ⁿ − 1 para n discos, com as regras clássicas.
question-strategy = Existe uma estratégia que sempre dá certo?
answer-strategy = Sim. Para mover uma torre, leve todos os discos, menos o maior, para o pino auxiliar, mova o maior e ponha os outros em cima dele. Faça o mesmo com cada torre menor.
question-no-recursion = Dá para resolver sem recursão?
answer-no-recursion = Sim. Mova o menor disco uma vez sim, outra não, girando sempre no mesmo sentido: A, C, B se o número de discos for ímpar e A, B, C se for par. Nos intervalos, faça o único movimento válido que não usa esse disco. A aula mostra esse método e mais dois, e todos dão os mesmos movimentos.
question-legend = A lenda é verdadeira?
answer-legend = Não. Lucas a inventou para acompanhar o quebra-cabeça.
question-teaching = O que o quebra-cabeça ensina sobre computação?
answer-teaching = Recursão e caso base, pilha de chamadas, prova por indução, crescimento exponencial e que um programa curto pode ter um tempo de execução enorme.
question-moving = Como eu movo um disco?
answer-moving = Em Jogar, arraste o disco até um pino, toque no pino dele e depois em outro, ou aperte os números dos dois pinos.

about-app = Este aplicativo
about-app-words = Este é o jogo Torre de Hanói, versão { $version }. Ele tem código aberto e foi feito com o trabalho de muitas outras pessoas.
about-licences = Licenças
unfit-disk = Esta página só funciona a partir de um site. Para jogar de um disco, abra tower-of-hanoi.html, que é o jogo inteiro em um arquivo.
unfit-old = Este navegador é antigo demais para o jogo. É preciso Safari 15.4, Chrome 105, Firefox 121 ou mais recente.
unfit-wasm = O jogo precisa de WebAssembly, que está desativado neste navegador. O Modo de Bloqueio ou as configurações da escola podem causar isso.
