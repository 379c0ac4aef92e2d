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
